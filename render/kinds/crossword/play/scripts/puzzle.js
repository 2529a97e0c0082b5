// The puzzle, with its cells and entries linked to each other, and the page's words.
const byId = (id) => document.getElementById(id);
const puzzle = JSON.parse(byId("puzzle").textContent);
const { cells, entries, width, height, texts } = puzzle;

cells.forEach((cell, index) => {
  Object.assign(cell, { index, row: Math.floor(index / width), column: index % width });
  // Where a picture stands for the letter, there is nothing to type and nothing to check.
  cell.needed = cell.kind === "open" && (cell.readings.length > 0 || !puzzle.checkable);
});
for (const entry of entries) {
  entry.cells = entry.cells.map((index) => cells[index]);
  entry.text = entry.spans.map((span) => span.text).join("");
  for (const cell of entry.cells) cell[entry.direction] = entry;
}

function other(direction) {
  return direction === "across" ? "down" : "across";
}

function phrase(key, values) {
  return texts[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

// `½` is not on most keyboards, so it counts as `1/2`.
function spelt(text) {
  return text.replace(/\p{No}/gu, (sign) => sign.normalize("NFKC").replace("\u2044", "/"));
}

// One of the cell's readings, or several with slashes between them.
function isAmongReadings(cell, letters) {
  const isReading = (text) => cell.readings.some((reading) => spelt(reading) === spelt(text));
  return isReading(letters) || letters.split("/").every(isReading);
}

// Of `I/O` or `CAT/DOG`, either will do, or both. A `whole` cell such as `AC/DC` needs both.
function isCorrect(cell, letters) {
  const sorted = (parts) => parts.map(spelt).sort().join("/");
  const hasLongReading = cell.readings.some((reading) => [...reading].length > 1);
  if (hasLongReading && spelt(cell.readings.join("")) === spelt(letters)) return true;
  return cell.whole ? sorted(letters.split("/")) === sorted(cell.readings) : isAmongReadings(cell, letters);
}

// Draws the puzzle. Its texts are only ever set as text, and its pictures only shown through <img>.
const byId = (id) => document.getElementById(id);
const puzzle = JSON.parse(byId("puzzle").textContent);
const { cells, entries, width, height } = puzzle;
const TAGS = { bold: "b", italic: "i", underline: "u", strike: "s", sub: "sub", super: "sup" };

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function tinted(element, [light, dark]) {
  element.classList.add("tinted");
  element.style.setProperty("--light", light);
  element.style.setProperty("--dark", dark);
  return element;
}

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;

// The font size, in cells, at which `lines` fill no more than a cell's width and `tall` of its height.
function fit(lines, tall) {
  const widest = Math.max(...lines.map((line) => ruler.measureText(line).width)) / 100;
  return Math.min(tall / lines.length, 0.86 / widest);
}

// `parts` set in the number of lines that lets them be largest.
function wrapped(parts, joiner, tall) {
  let best = [parts.join(joiner)];
  for (let count = 2; count <= Math.min(parts.length, 8); count++) {
    const size = Math.ceil(parts.length / count);
    const lines = [];
    for (let at = 0; at < parts.length; at += size) lines.push(parts.slice(at, at + size).join(joiner));
    if (fit(lines, tall) > fit(best, tall) * 1.25) best = lines;
  }
  return best;
}

function wording(entry) {
  const nodes = entry.spans.map((span) => {
    let node = span.text;
    if (span.image) node = Object.assign(make("img"), { src: span.image, alt: span.text });
    for (const style of span.styles ?? []) node = make(TAGS[style] ?? "span", style, node);
    if (span.colours) node = tinted(make("span", "", node), span.colours);
    if (span.href) {
      node = Object.assign(make("a", "", node), { href: span.href, target: "_blank", rel: "noreferrer" });
    }
    return node;
  });
  return make("span", "wording", ...nodes);
}

function layerElement(layer, look) {
  if (layer.fill) return tinted(make("div", "fill"), layer.fill);
  if (layer.circle) return tinted(make("div", "circle"), look.plain);
  if (!layer.text) return Object.assign(make("img"), { src: puzzle.pictures[layer.picture], alt: "" });
  const lines = wrapped(layer.text.split(" "), " ", 0.7);
  const text = tinted(make("div", "text", lines.join("\n")), look.ink);
  text.style.setProperty("--fit", fit(lines, 0.7));
  text.style.setProperty("--fit-small", fit(lines, 0.28));
  return text;
}

function drawLook(cell, look) {
  cell.look = look;
  tinted(cell.element, look.ground);
  tinted(cell.numberElement, look.plain);
  tinted(cell.letterElement, look.ink);
  cell.art.replaceChildren(...look.stack.map((layer) => layerElement(layer, look)));
  const has = (...keys) => look.stack.some((layer) => keys.some((key) => key in layer));
  const classes = { pictured: ["picture"], circled: ["circle"], captioned: ["text"], painted: ["fill"] };
  for (const [name, keys] of Object.entries(classes)) cell.element.classList.toggle(name, has(...keys));
}

function drawLetter(cell, letters) {
  cell.shown = letters;
  const lines = letters ? wrapped([...letters], "", 0.62) : [""];
  cell.letterElement.textContent = lines.join("\n");
  cell.letterElement.style.setProperty("--fit", fit(lines, 0.62));
  cell.element.classList.toggle("filled", letters !== "");
}

function describe(cell, direction, wrong) {
  const parts = [`Row ${cell.row + 1}, column ${cell.column + 1}`];
  if (cell.kind !== "open") parts.push(cell.kind === "block" ? "block" : "outside the grid");
  else parts.push(cell.shown ? cell.shown + (cell.given ? ", given" : wrong ? ", wrong" : "") : "empty");
  parts.push(...cell.look.spoken);
  for (const entry of [cell[direction], cell[other(direction)]].filter(Boolean)) {
    const place = `letter ${entry.cells.indexOf(cell.index) + 1} of ${entry.cells.length}`;
    parts.push(`${entry.name}, ${place}: ${entry.spans.map((span) => span.text).join("") || "no clue"}`);
  }
  return parts.join(". ");
}

function other(direction) {
  return direction === "across" ? "down" : "across";
}

function buildGrid() {
  byId("solving").style.setProperty("--columns", width);
  byId("solving").style.setProperty("--rows", height);
  cells.forEach((cell, index) => {
    Object.assign(cell, { index, row: Math.floor(index / width), column: index % width });
    if (cell.column === 0) byId("grid").appendChild(make("div")).setAttribute("role", "row");
    cell.art = make("div", "art");
    cell.numberElement = make("span", "number", cell.number ?? "");
    cell.letterElement = make("span", "letter");
    const bars = cell.bars.map((side) => make("div", `bar ${side}`));
    const parts = [cell.art, make("div", "cursor"), cell.numberElement, cell.letterElement, ...bars];
    for (const part of parts) part.setAttribute("aria-hidden", "true");
    cell.element = make("div", `cell ${cell.kind}`, ...parts);
    cell.element.setAttribute("role", "gridcell");
    cell.element.classList.toggle("given", cell.given !== "");
    cell.element.classList.toggle("changes", cell.looks[0] !== cell.looks[1]);
    byId("grid").lastChild.append(cell.element);
  });
  for (const entry of entries) {
    for (const index of entry.cells) cells[index][entry.direction] = entry;
    const button = make("button", "", entry.number);
    button.setAttribute("aria-label", entry.name);
    entry.element = byId(entry.direction).appendChild(make("li", "", button, wording(entry)));
  }
}

// QWERTY, with a row for the puzzle's other letters; for another alphabet, those letters alone.
function keyRows() {
  const used = cells.flatMap((cell) => [...cell.readings.join("")]).filter((sign) => /\p{L}/u.test(sign));
  const latin = used.filter((letter) => /[A-Z]/.test(letter));
  const qwerty = latin.length * 2 >= used.length;
  const extra = [...new Set(used)].filter((letter) => !(qwerty && /[A-Z]/.test(letter)));
  extra.sort((one, two) => one.localeCompare(two));
  const size = qwerty ? 10 : Math.max(7, Math.ceil(extra.length / 4));
  const rows = [];
  while (extra.length) rows.push(extra.splice(0, size));
  return qwerty ? [...rows, [..."QWERTYUIOP"], [..."ASDFGHJKL"], [..."ZXCVBNM"]] : rows;
}

// The board is sized to the room that the heading and the dock leave it.
function measure() {
  const dock = getComputedStyle(byId("dock")).position === "fixed" ? byId("dock").offsetHeight : 0;
  document.body.style.setProperty("--dock", `${dock}px`);
  document.body.style.setProperty("--above", `${Math.min(byId("solving").offsetTop, 200)}px`);
}

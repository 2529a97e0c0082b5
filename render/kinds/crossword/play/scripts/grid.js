// Draws the grid, and describes its cells to a screen reader.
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
  tinted(cell.cursor, look.cursor);
  tinted(cell.verdict, look.wrong);
  for (const bar of cell.barElements) tinted(bar, look.plain);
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

// `mark` is "given", "revealed", "wrong" or nothing.
function describe(cell, direction, mark) {
  const parts = [phrase("position", { row: cell.row + 1, column: cell.column + 1 })];
  if (cell.kind !== "open") parts.push(texts[cell.kind]);
  else parts.push(cell.shown ? cell.shown + (mark ? `, ${texts[mark]}` : "") : texts.empty);
  parts.push(...cell.look.spoken);
  for (const entry of [cell[direction], cell[other(direction)]].filter(Boolean)) {
    const place = phrase("place", { index: entry.cells.indexOf(cell) + 1, count: entry.cells.length });
    parts.push(`${entry.name}, ${place}: ${entry.text || texts.no_clue}`);
  }
  return parts.join(". ");
}

function drawCell(cell, { letters, mark, solved, here, direction }) {
  const look = puzzle.looks[cell.looks[Number(solved)]];
  if (cell.look !== look) drawLook(cell, look);
  if (cell.shown !== letters) drawLetter(cell, letters);
  const { element } = cell;
  element.classList.toggle("here", cell === here);
  element.classList.toggle("word", Boolean(here[direction]) && cell[direction] === here[direction]);
  for (const name of ["given", "revealed", "wrong"]) element.classList.toggle(name, mark === name);
  setIfChanged(element, "aria-selected", String(cell === here));
  setIfChanged(element, "aria-label", describe(cell, direction, mark));
}

function buildGrid() {
  byId("solving").style.setProperty("--columns", width);
  byId("solving").style.setProperty("--rows", height);
  for (const cell of cells) {
    if (cell.column === 0) byId("grid").appendChild(make("div")).setAttribute("role", "row");
    cell.art = make("div", "art");
    cell.cursor = make("div", "cursor");
    cell.verdict = make("div", "verdict");
    cell.numberElement = make("span", "number", cell.number ?? "");
    cell.letterElement = make("span", "letter");
    cell.barElements = cell.bars.map((side) => make("div", `bar ${side}`));
    const parts = [cell.art, cell.cursor, cell.verdict, cell.numberElement, cell.letterElement, ...cell.barElements];
    for (const part of parts) part.setAttribute("aria-hidden", "true");
    cell.element = Object.assign(make("div", `cell ${cell.kind}`, ...parts), { tabIndex: -1 });
    cell.element.setAttribute("role", "gridcell");
    cell.element.classList.toggle("changes", cell.looks[0] !== cell.looks[1]);
    byId("grid").lastChild.append(cell.element);
  }
}

// On a phone held sideways the dock stands beside the board, and takes none of its height.
function dockHeight() {
  const beside = byId("dock").getBoundingClientRect().left >= byId("board").getBoundingClientRect().right;
  return beside ? 0 : byId("dock").offsetHeight;
}

// The board is sized to the room that the heading and the dock leave it.
function measure() {
  const above = document.querySelector("main").offsetTop;
  document.body.style.setProperty("--dock", `${dockHeight()}px`);
  document.body.style.setProperty("--header", `${document.querySelector("header").offsetHeight}px`);
  document.body.style.setProperty("--above", `${Math.min(above, 200)}px`);
}

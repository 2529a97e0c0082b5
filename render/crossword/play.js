// The solve. Every change is a move, [cell, letters]; the grid is the moves so far.
const STORE = `gridpress-${puzzle.id}`;
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
// Where a picture stands for the letter, there is nothing to type and nothing to check.
const open = cells.filter((cell) => cell.kind === "open" && (cell.readings.length || !puzzle.checkable));
const wrong = new Set();
let moves = restore();
let letters = lettersAfter(moves);
let here = cells[entries[0].cells[0]];
let direction = entries[0].direction;
let replaying = null; // the timer of a replay
let solved = false;
let resting = false; // just solved: the cursor steps aside for the art

function restore() {
  try {
    const saved = JSON.parse(localStorage.getItem(STORE));
    return saved.filter(([index, text]) => cells[index]?.kind === "open" && typeof text === "string");
  } catch {
    return []; // nothing saved, or a browser that stores nothing for local files
  }
}

function save() {
  try {
    localStorage.setItem(STORE, JSON.stringify(moves));
  } catch {
    // The solve goes on without being saved.
  }
}

function lettersAfter(some) {
  const result = cells.map((cell) => cell.given);
  for (const [index, text] of some) result[index] = text;
  return result;
}

// One letter for one, as in the solution: ß does not become SS.
function capitals(text) {
  const signs = [...text.normalize("NFC").replace(/\s/g, "")];
  return signs.map((sign) => ([...sign.toUpperCase()].length === 1 ? sign.toUpperCase() : sign)).join("");
}

function correct(cell) {
  const typed = letters[cell.index];
  return cell.readings.includes(typed) || typed.split("/").every((part) => cell.readings.includes(part));
}

function say(...parts) {
  byId("status").replaceChildren(...parts);
}

function judge() {
  const full = !replaying && open.every((cell) => letters[cell.index]);
  const was = solved;
  solved = full && puzzle.checkable && open.every(correct);
  resting = solved;
  if (solved && !was) say(make("b", "", "Solved! "), puzzle.reveal.join(" "));
  else if (replaying || solved) return;
  else if (!full) say();
  else if (puzzle.checkable) say("The grid is full, but at least one letter is wrong.");
  else say("The grid is full. This puzzle has no solution to check it against.");
}

function setIfChanged(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function drawClues(entry) {
  for (const each of entries) {
    const crossing = each === here[other(direction)];
    each.element.classList.toggle("done", !solved && each.cells.every((index) => letters[index]));
    each.element.classList.toggle("crossing", crossing);
    setIfChanged(each.element, "aria-current", String(each === entry));
    if (each === entry || crossing) {
      const list = each.element.parentNode;
      const top = each.element.offsetTop - list.scrollTop;
      if (top < 0 || top + each.element.offsetHeight > list.clientHeight) {
        list.scrollTop = each.element.offsetTop - list.clientHeight / 3;
      }
    }
  }
  const label = entry && make("b", "", entry.number + entry.direction[0].toUpperCase());
  byId("clue").replaceChildren(...(entry ? [label, wording(entry)] : []));
}

function draw() {
  const entry = here[direction];
  for (const cell of cells) {
    const look = puzzle.looks[cell.looks[Number(solved)]];
    if (cell.look !== look) drawLook(cell, look);
    if (cell.shown !== letters[cell.index]) drawLetter(cell, letters[cell.index]);
    const { element } = cell;
    element.classList.toggle("here", cell === here);
    element.classList.toggle("word", Boolean(entry) && cell[direction] === entry);
    element.classList.toggle("wrong", wrong.has(cell));
    setIfChanged(element, "tabindex", cell === here ? "0" : "-1");
    setIfChanged(element, "aria-selected", String(cell === here));
    setIfChanged(element, "aria-label", describe(cell, direction, wrong.has(cell)));
  }
  drawClues(entry);
  document.body.classList.toggle("solved", solved);
  document.body.classList.toggle("resting", resting || Boolean(replaying));
  byId("replay").textContent = replaying ? "Stop" : "Replay";
  byId("replay").disabled = moves.length === 0;
  for (const id of ["rebus", "check", "hint", "clear"]) byId(id)?.toggleAttribute("disabled", Boolean(replaying));
}

function select(cell, wanted = direction) {
  here = cell;
  direction = cell[wanted] || !cell[other(wanted)] ? wanted : other(wanted);
  draw();
  cell.element.focus({ preventScroll: true });
  cell.element.scrollIntoView({ block: "nearest" });
}

function go(cell, wanted) {
  resting = false;
  select(cell, wanted);
}

function goToEntry(entry) {
  go(cells[entry.cells[0]], entry.direction);
}

// From a block, the nearest entry in reading order stands in for the current one.
function entryIndex() {
  const after = (entry) => entry.direction === direction && entry.cells[0] > here.index;
  return here[direction] ? entries.indexOf(here[direction]) : entries.findIndex(after) - 0.5;
}

function stepEntry(step) {
  const index = step > 0 ? Math.floor(entryIndex() + 1) : Math.ceil(entryIndex() - 1);
  goToEntry(entries.at(index % entries.length));
}

function neighbour(step) {
  const run = here[direction]?.cells ?? [];
  return cells[run[run.indexOf(here.index) + step]];
}

function put(text) {
  if (here.kind !== "open" || here.given || letters[here.index] === text) return;
  letters[here.index] = text;
  moves.push([here.index, text]);
  wrong.delete(here);
  save();
  judge();
}

function type(text) {
  if (replaying || here.kind !== "open") return;
  put(capitals(text));
  if (solved || !text) return select(here);
  if (neighbour(1)) return select(neighbour(1));
  const next = Math.floor(entryIndex() + 1);
  const later = [...entries.slice(next), ...entries.slice(0, next)];
  const unfinished = later.find((entry) => entry.cells.some((index) => !letters[index]));
  if (unfinished) goToEntry(unfinished);
  else select(here);
}

function erase(backwards) {
  if (replaying) return;
  if (backwards && (!letters[here.index] || here.given)) {
    const previous = here[direction] && entries[entryIndex() - 1];
    if (neighbour(-1)) here = neighbour(-1);
    else if (previous) [here, direction] = [cells[previous.cells.at(-1)], previous.direction];
  }
  put("");
  go(here);
}

function openRebus() {
  if (replaying || here.kind !== "open" || here.given) return;
  byId("letters").value = letters[here.index];
  byId("rebus-dialog").showModal();
  byId("letters").select();
}

function stopReplay() {
  clearInterval(replaying);
  replaying = null;
  letters = lettersAfter(moves);
  judge();
  draw();
}

function startReplay() {
  let done = 0;
  // A long solve is hurried into about twelve seconds.
  const stride = Math.ceil(moves.length / 240);
  replaying = setInterval(() => {
    if (done >= moves.length) return stopReplay();
    letters = lettersAfter(moves.slice(0, (done += stride)));
    draw();
  }, Math.max(50, Math.min(250, 12000 / moves.length)));
  letters = lettersAfter([]);
  wrong.clear();
  judge();
  say("Replaying your solve.");
  draw();
}

function check() {
  const mistakes = open.filter((cell) => letters[cell.index] && !correct(cell));
  for (const cell of mistakes) wrong.add(cell);
  const count = mistakes.length;
  if (!solved) say(count ? `${count} wrong ${count === 1 ? "letter" : "letters"}.` : "No mistakes so far.");
  select(here);
}

// Returns false for a key that is the browser's.
function press({ key, shiftKey }) {
  const step = shiftKey ? -1 : 1;
  if (key in ARROWS) {
    const [row, column] = [here.row + ARROWS[key][0], here.column + ARROWS[key][1]];
    if (row >= 0 && row < height && column >= 0 && column < width) go(cells[row * width + column]);
  } else if (key === "Tab" && here[direction] === entries.at(shiftKey ? 0 : -1)) return false;
  else if (key === "Tab" || key === "Enter") stepEntry(step);
  else if (key === " ") go(here, other(direction));
  else if (key === "Home" || key === "End") go(cells[here[direction]?.cells.at(key === "End" ? -1 : 0)] ?? here);
  else if (key === "Backspace" || key === "Delete") erase(key === "Backspace");
  else if (key === "Insert" || key === "`") openRebus();
  else if (key === "Escape") document.querySelector("#tools button:enabled").focus();
  else if ([...key].length === 1) type(key);
  else return false;
  return true;
}

function buildKeys() {
  const key = (label, name, className, action) => {
    const button = make("button", className, label);
    button.setAttribute("aria-label", name);
    button.addEventListener("click", action);
    return button;
  };
  const rows = keyRows().map((row) => make("div", "", ...row.map((each) => key(each, each, "", () => type(each)))));
  rows.at(-1).prepend(key("123…", "Several letters or a symbol", "wide", openRebus));
  rows.at(-1).append(key("Erase", "Erase a letter", "wide", () => erase(true)));
  byId("keys").append(...rows);
}

function listen() {
  const actions = {
    rebus: openRebus,
    check,
    hint: () => here.readings.length && type(here.readings.join("/")),
    replay: () => (replaying ? stopReplay() : startReplay()),
    clear: () => byId("clear-dialog").showModal(),
    help: () => byId("help-dialog").showModal(),
    previous: () => stepEntry(-1),
    next: () => stepEntry(1),
    clue: () => go(here, other(direction)),
    "rebus-enter": (event) => {
      event.preventDefault();
      byId("rebus-dialog").close();
      type(byId("letters").value);
    },
    erase: (event) => {
      event.preventDefault();
      byId("clear-dialog").close();
      moves = [];
      wrong.clear();
      save();
      stopReplay();
      goToEntry(entries[0]);
    },
  };
  for (const [id, action] of Object.entries(actions)) byId(id)?.addEventListener("click", action);
  for (const entry of entries) entry.element.addEventListener("click", () => goToEntry(entry));
  let touched = false; // the first click on the opening cell picks it, and does not turn
  for (const cell of cells) {
    cell.element.addEventListener("mousedown", (event) => event.preventDefault());
    cell.element.addEventListener("click", () => {
      go(cell, cell === here && touched && !resting ? other(direction) : direction);
      touched = true;
    });
    // A screen reader moves the focus by itself.
    cell.element.addEventListener("focus", () => cell !== here && go(cell));
  }
  document.addEventListener("keydown", (event) => {
    const inGrid = byId("grid").contains(event.target);
    const lost = event.target === document.body && /^\S$/u.test(event.key);
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const browsing = event.altKey && event.key in ARROWS;
    if ((inGrid || lost) && !shortcut && !browsing && press(event)) event.preventDefault();
  });
  const observer = new ResizeObserver(measure);
  for (const element of [byId("dock"), document.querySelector("header")]) observer.observe(element);
}

buildGrid();
buildKeys();
listen();
measure();
judge();
draw();
here.element.focus({ preventScroll: true });

// Arrange: the sections and their puzzles, in order.
import { addForm } from "/adding.js";
import { button, counted, h, tool } from "/dom.js";
import { field, labelled, select } from "/fields.js";
import { showPuzzle } from "/proofs.js";
import { change, focusNext, repaint, store } from "/store.js";
import { narrowTo, wordTable } from "/words.js";

let opened = ""; // the id of the one section or puzzle whose details are shown

const idOf = (...place) => ["item", ...place].join("-");
const sections = () => store.editor.book.sections;
const kindOf = ({ kind }) => store.editor.kinds.find(({ name }) => name === kind)?.label ?? kind;
const nameOf = (puzzle) => puzzle.title || kindOf(puzzle);
const total = (puzzles) => puzzles.reduce((sum, { count }) => sum + count, 0);

function open([section, ...puzzle]) {
  const earlier = sections().slice(0, section + 1).flatMap(({ puzzles }, at) => (at < section ? puzzles : puzzles.slice(0, puzzle[0] ?? 0)));
  opened = idOf(section, ...puzzle);
  showPuzzle(total(earlier));
}

function opener(place, ...text) {
  const id = idOf(...place);
  const toggle = () => {
    if (opened === id) opened = "";
    else open(place), focusNext(id, id);
    repaint();
  };
  return button(".opener", text, toggle, { id, "aria-expanded": opened === id });
}

// From a message about it.
addEventListener("open-item", ({ detail }) => {
  open(detail);
  narrowTo("unusable");
  history.pushState(null, "", "#arrange");
  focusNext(opened, opened);
  repaint({ step: "arrange" });
});

// The focus, and details that are open, go with whatever moves.
function reorder(label, action, details, from, to, control = "") {
  const done = () => {
    opened = opened === from ? to : "";
    focusNext(to ? `${to}${control}` : "undo");
    if (!to) store.notice = { lines: ["Removed. Undo brings it back."] };
  };
  return change(label, action, details, { reorders: true, done });
}

function puzzleItem(puzzle, at, section) {
  const place = { section, puzzle: at }, id = idOf(section, at), name = nameOf(puzzle);
  const count = (index) => sections()[index].puzzles.length;
  const move = ([to_section, to], control) =>
    reorder(`moving “${name}”`, "move_puzzle", { ...place, to_section, to }, id, idOf(to_section, to), control);
  const above = at > 0 ? [section, at - 1] : section > 0 && [section - 1, count(section - 1)];
  const below = at + 1 < count(section) ? [section, at + 1] : section + 1 < sections().length && [section + 1, 0];
  const onchange = ({ target }) => move([Number(target.value), count(target.value)]);
  const reroll = () => {
    const freezes = store.editor.book.frozen ? [] : ["The book is now frozen, to keep every puzzle as you see it. You can unfreeze it in Finish."];
    const done = () => (store.notice = { lines: [`“${name}” was rerolled.`, ...freezes] });
    change(`rerolling “${name}”`, "freeze", { reroll: puzzle.rerolls }, { reorders: true, done });
  };
  const kinds = store.editor.kinds.filter(({ needs }) => needs === "words").map((one) => [one.name, one.label]);
  const remake = ({ target }) => change(`the kind of “${name}”`, "set_kind", { ...place, kind: target.value });
  const details = () => [
    puzzle.has_words && wordTable(place, name),
    h("div.fields", {},
      puzzle.has_words && labelled("Kind of puzzle", select({ id: `${id}-kind`, value: puzzle.kind, onchange: remake }, kinds)),
      puzzle.controls.map((control) => field(control, place)),
      sections().length > 1 && labelled("In the section",
        select({ id: `${id}-section`, value: String(section), onchange }, sections().map(({ title }, index) => [index, title])))),
  ];
  return h("li.puzzle", { id: `${id}-row` },
    h("div.line", {},
      opener([section, at], h("b", {}, name), h("span.hint", {}, puzzle.count > 1 ? `${kindOf(puzzle)} × ${puzzle.count}` : kindOf(puzzle)),
        puzzle.flagged > 0 && opened !== id && h("span.state.flagged", {}, `${puzzle.flagged} flagged`)),
      tool("↑", `Move ${name} up`, () => move(above, "-up"), { id: `${id}-up`, off: !above }),
      tool("↓", `Move ${name} down`, () => move(below, "-down"), { id: `${id}-down`, off: !below }),
      tool("↻", `Reroll ${name}, and freeze the other puzzles`, reroll, { off: !puzzle.rerolls.length }),
      tool("×", `Remove ${name}`, () => reorder(`removing “${name}”`, "remove_puzzle", place, id, ""))),
    opened === id && h("div.details", {}, details()));
}

function sectionCard({ title, controls, puzzles }, section) {
  const id = idOf(section);
  const move = (to, control) => reorder(`moving “${title}”`, "move_section", { section, to }, id, idOf(to), control);
  return h("section.card.section", { id: `${id}-card`, "aria-label": title },
    h("div.line", {},
      h("h2", {}, opener([section], h("b", {}, title), h("span.hint", {}, counted(total(puzzles), "puzzle")))),
      tool("↑", `Move the section ${title} up`, () => move(section - 1, "-up"), { id: `${id}-up`, off: section === 0 }),
      tool("↓", `Move the section ${title} down`, () => move(section + 1, "-down"), { id: `${id}-down`, off: section + 1 === sections().length }),
      tool("×", `Remove the section ${title}`, () => reorder(`removing “${title}”`, "remove_section", { section }, id, ""))),
    opened === id && h("div.details", {}, h("div.fields", {}, controls.map((control) => field(control, { section })))),
    h("ol", {}, puzzles.map((puzzle, at) => puzzleItem(puzzle, at, section))),
    addForm(section));
}

let shownBook = "";

export function arrange() {
  const { path, unreadable } = store.editor.book;
  if (shownBook && shownBook !== path) opened = "";
  shownBook = path;
  return !unreadable && [sections().map(sectionCard), addForm(null)];
}

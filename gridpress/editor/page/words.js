// A puzzle's words and clues, with what became of each.
import { button, h, sentence } from "/dom.js";
import { noteList } from "/notes.js";
import { api, change, repaint, store } from "/store.js";

const STATES = ["flagged", "unusable", "repeated", "rejected", "used", "spare", "unchecked"];
let table = { rows: [] }; // of the puzzle at `place`, as it was at `revision`
let only = ""; // the state that the table is narrowed to
let onlyNext = "";

// For the table that is opened next, if it has any such words.
export const narrowTo = (state) => (only = onlyNext = state);

function load(place) {
  const { revision } = store.editor.book, path = `words/${place.section}/${place.puzzle}`;
  if (table.path === path && table.wanted === revision) return;
  if (table.path !== path) only = onlyNext;
  onlyNext = "";
  const asked = (table = { ...(table.path === path ? table : { rows: [] }), path, wanted: revision, problems: [] });
  api(path).catch(({ problems }) => ({ rows: [], problems })).then((answer) => {
    Object.assign(asked, answer);
    repaint();
  });
}

function wordRow({ word, clue, state, reason }, row, edit) {
  const id = `word-${row}`, entry = table.rows[row];
  const retype = (key) => ({ target }) => {
    const typed = { word: entry.word, clue: entry.clue, [key]: target.value };
    edit(`the change to “${word}”`, { verb: "retype", row, ...typed }, { at: id, done: () => Object.assign(entry, typed) });
  };
  const act = (selector, text, verb, doing) => {
    const settled = table.revision === store.editor.book.revision; // or else the rows may have shifted
    const onclick = () => settled && edit(`${doing} “${word}”`, { verb, row }, { at: id, reorders: true });
    return button(selector, text, onclick, { "aria-label": `${sentence(verb)} ${word}` });
  };
  const verdicts = [
    ["flagged", "rejected"].includes(state) && act(".small", "Approve", "approve", "approving"),
    state === "flagged" && act(".small", "Reject", "reject", "rejecting"),
  ];
  const refusals = store.refusals[id] ?? [], remark = state !== "spare" && reason;
  return [
    h("tr", { id },
      h("td", {}, h("input", { type: "text", value: word, "aria-label": `Word ${row + 1}`, onchange: retype("word") })),
      h("td", {}, h("input", { type: "text", value: clue, title: clue, "aria-label": `Clue for ${word}`, onchange: retype("clue") })),
      h("td", {}, h(`span.state.${state}`, { title: reason }, sentence(state))),
      h("td", {}, act(".tool", "×", "remove", "removing"))),
    (remark || refusals.length > 0) && h("tr.reason", { id: `${id}-reason` },
      h("td", { colspan: 4 }, h("div.row", {}, remark && h("span.hint", {}, sentence(reason)), verdicts), noteList(refusals))),
  ];
}

// Enter and the arrows go up and down a column, as in a spreadsheet.
function onkeydown(event) {
  const step = { ArrowUp: -1, ArrowDown: 1, Enter: event.shiftKey ? -1 : 1 }[event.key];
  if (!step || event.isComposing || !event.target.matches("input")) return;
  const column = [...event.currentTarget.querySelectorAll(`td:nth-child(${event.target.parentNode.cellIndex + 1}) input`)];
  const next = column[column.indexOf(event.target) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

export function wordTable(place, name) {
  load(place);
  const edit = (label, details, options) => change(label, "words", { ...place, ...details }, options);
  const count = (state) => table.rows.filter((row) => row.state === state).length;
  if (table.rows.length && !count(only)) only = "";
  const narrow = (state) =>
    button(`.state.${state}`, `${count(state)} ${state}`, () => ((only = only === state ? "" : state), repaint()), { "aria-pressed": only === state });
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.target));
    const done = () => (event.target.reset(), event.target.elements.word.focus());
    edit(`adding “${typed.word}”`, { verb: "add", ...typed }, { at: "new-word", done });
  };
  const spare = table.rows.find(({ state }) => state === "spare");
  const headings = ["Word", "Clue", "State", h("span.unseen", {}, "Remove")];
  return h("div.words", {},
    h("div.row", { role: "group", "aria-label": "Show only" }, STATES.filter(count).map(narrow)),
    spare && h("p.hint", {}, `Spare: ${spare.reason}.`),
    noteList(table.problems),
    h("div.scrolls", {}, h("table", { "aria-label": `The words of ${name}` },
      h("thead", {}, h("tr", {}, headings.map((text) => h("th", { scope: "col" }, text)))),
      h("tbody", { onkeydown }, table.rows.map((row, at) => (!only || row.state === only) && wordRow(row, at, edit))))),
    h("form.row", { onsubmit },
      h("input", { type: "text", name: "word", required: true, "aria-label": "New word", placeholder: "New word, or several" }),
      h("input", { type: "text", name: "clue", "aria-label": "Its clue", placeholder: "Its clue, if any" }),
      h("button", {}, "Add word")),
    noteList(store.refusals["new-word"] ?? [], "new-word-errors"));
}

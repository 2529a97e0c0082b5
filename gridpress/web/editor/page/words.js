// A puzzle's words and clues, with what became of each.
import { button, byId, h, sentence } from "/dom.js";
import { described } from "/fields.js";
import { noteList } from "/notes.js";
import { bookErrors, errorsAt, itemId, unsavedAt } from "/refusals.js";
import { api, change, focusNext, liveStatus, repaint, store } from "/store.js";

const STATES = ["flagged", "unusable", "repeated", "rejected", "used", "spare", "unchecked"];
const CLUE_FAULTS = ["clue-missing", "clue-unprintable"]; // shown at the clue, and all others at the word
let table = { rows: [] }; // of the puzzle at `place`, as it was at `revision`
let only = ""; // the state that the table is narrowed to
let onlyNext = "", forErrors = ""; // a narrowing that the user did not ask for ends with the errors

// For the table that is opened next, if it has any such words.
export const narrowTo = (state) => (only = onlyNext = forErrors = state);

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

function wordRow({ word, clue, state, reason, where }, row, item, edit) {
  const id = `${item}-word-${row}`, entry = table.rows[row];
  const settled = table.revision === store.editor.book.revision; // or else the rows may have shifted
  const doTo = (verb, doing) => () => {
    const done = () => verb !== "remove" && focusNext(`${id}-word`); // the button that was pressed goes
    if (settled) edit(`${doing} “${word}”`, { verb, row }, { at: item, reorders: true, done });
  };
  const act = (selector, text, verb, doing) => button(selector, text, doTo(verb, doing), { "aria-label": `${sentence(verb)} ${word}` });
  const cell = (key, attributes) => {
    const at = `${id}-${key}`, unsaved = unsavedAt(at, `Keep “${entry[key]}”`);
    const claims = (error) => settled && error.where === where && CLUE_FAULTS.includes(error.fault) === (key === "clue");
    const errors = [...unsaved, ...errorsAt(at, { claims, clear: { label: `Remove “${word}”`, run: doTo("remove", "removing") } })];
    const onchange = ({ target }) => {
      const typed = { word: entry.word, clue: entry.clue, [key]: target.value };
      edit(`the change to “${word}”`, { verb: "retype", row, ...typed }, { at, typed: target.value, done: () => Object.assign(entry, typed) });
    };
    const input = h("input", { type: "text", ...described(at, errors), value: unsaved.length ? store.typed[at] : entry[key], onchange, ...attributes });
    return { input, reasons: errors.length > 0 && noteList(errors, `${at}-errors`, { inPlace: () => true }) };
  };
  const cells = [cell("word", { "aria-label": `Word ${row + 1}` }), cell("clue", { title: clue, "aria-label": `Clue for ${word}` })];
  const verdicts = [
    ["flagged", "rejected"].includes(state) && act(".small", "Approve", "approve", "approving"),
    state === "flagged" && act(".small", "Reject", "reject", "rejecting"),
  ];
  const reasons = cells.map((one) => one.reasons).filter(Boolean);
  const remark = state !== "spare" && !(reasons.length && state === "unusable") && reason;
  return [
    h("tr", { id },
      cells.map(({ input }) => h("td", {}, input)),
      h("td", {}, h(`span.state.${state}`, { title: reason }, sentence(state))),
      h("td", {}, act(".tool", "×", "remove", "removing"))),
    (remark || reasons.length > 0) && h("tr.reason", { id: `${id}-reason` },
      h("td", { colspan: 4 }, h("div.row", {}, remark && h("span.hint", {}, sentence(reason)), verdicts), reasons)),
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
  const item = itemId(place.section, place.puzzle), adding = `${item}-new-word`;
  const count = (state) => table.rows.filter((row) => row.state === state).length;
  if ((table.rows.length && !count(only)) || (forErrors && liveStatus() === "passed")) only = forErrors = "";
  const narrow = (state) =>
    button(`.state.${state}`, `${count(state)} ${state}`, () => ((only = only === state ? "" : state), (forErrors = ""), repaint()), { "aria-pressed": only === state });
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.target));
    const done = () => (event.target.reset(), event.target.elements.word.focus());
    edit(`adding “${typed.word}”`, { verb: "add", ...typed }, { at: adding, done });
  };
  const spare = table.rows.find(({ state }) => state === "spare");
  const headings = ["Word", "Clue", "State", h("span.unseen", {}, "Remove")];
  const rows = table.rows.map((row, at) => (!only || row.state === only) && wordRow(row, at, item, edit));
  const errors = [...unsavedAt(adding, "Clear it", adding, () => byId(adding).form.reset()), ...errorsAt(adding)];
  return h("div.words", {},
    h("div.row", { role: "group", "aria-label": "Show only" }, STATES.filter(count).map(narrow)),
    spare && h("p.hint", {}, `Spare: ${spare.reason}.`),
    noteList(bookErrors().length ? [] : table.problems),
    h("div.scrolls", {}, h("table", { "aria-label": `The words of ${name}` },
      h("thead", {}, h("tr", {}, headings.map((text) => h("th", { scope: "col" }, text)))),
      h("tbody", { onkeydown }, rows))),
    h("form.row", { onsubmit },
      h("input", { type: "text", ...described(adding, errors), name: "word", required: true, "aria-label": "New word", placeholder: "New word, or several" }),
      h("input", { type: "text", name: "clue", "aria-label": "Its clue", placeholder: "Its clue, if any" }),
      h("button", {}, "Add word")),
    noteList(errors, `${adding}-errors`, { inPlace: () => true }));
}

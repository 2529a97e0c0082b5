// How a word file was read, with controls to correct it.
import { button, counted, h, sentence } from "/dom.js";
import { labelled, select } from "/fields.js";
import { note, withBack } from "/notes.js";
import { focusNext } from "/store.js";

const ROLES = {
  theme: "Puzzle title", word: "Words", trivia: "A line under the title", message: "Hidden message", ignore: "Leave it out",
  number: "Order in the book", confidence: "Confidence, or “flag”", note: "A note, not printed",
};

function columns({ read, roles }, correct) {
  const choices = read.roles.map((role) => [role, ROLES[role] ?? sentence(role)]);
  const sheets = new Set(read.columns.map(({ name }) => name.replace(/\w+$/, "")));
  return read.columns.map(({ name, heading, role }, at) => {
    const onchange = ({ target }) => correct((draft) => (draft.roles[name] = target.value));
    const label = `${sheets.size > 1 ? name.replace(/!(?=\w+$)/, ", ") : `Column ${name.split("!").at(-1)}`}${heading && `: ${heading}`}`;
    return labelled(label, select({ id: `column-${at}`, value: roles[name] ?? role, onchange }, choices));
  });
}

function lists({ lists }) {
  const sections = lists.some(({ section }) => section !== lists[0].section);
  const headings = [sections && "Section", "Puzzle", "Words", "Clues", "It begins"].filter(Boolean);
  const row = ({ section, title, count, clues, sample }) =>
    h("tr", {}, sections && h("td", {}, section), h("th", { scope: "row" }, title),
      h("td", {}, count), h("td", {}, clues || "–"), h("td.hint", {}, sample.join(", ")));
  return h("div.scrolls", { tabindex: 0, role: "group", "aria-label": "The lists that were found" },
    h("table", {}, h("thead", {}, h("tr", {}, headings.map((text) => h("th", { scope: "col" }, text)))), h("tbody", {}, lists.map(row))));
}

function crossword({ crossword: { title, width, height, clues } }) {
  return [h("h2", {}, title ? `A crossword, “${title}”` : "A crossword"), h("p", {}, `It has ${width} × ${height} squares and ${counted(clues, "clue")}. You can add more puzzles in the next step.`)];
}

// A pasted list is read as a file, whose name would mean nothing.
function ofPasted(one, { folder, name }) {
  const plain = (text = "") => text.replaceAll(folder, "").replaceAll(`${name}:`, "line ").replaceAll(name, "Your list").replace("line  ", "your list: ");
  return { ...one, where: plain(one.where), message: plain(one.message), hint: plain(one.hint) };
}

// Where the file can be read in several ways: a button for each, with the first rows that it gives.
function answers({ read }, correct) {
  const choose = ({ layout, roles }) => () => (focusNext("layout"), correct((draft) => {
    if (layout) draft.options.layout = layout;
    Object.assign(draft.roles, roles);
  }));
  return read.answers.map((one) => button(".remedy", [sentence(one.label), one.sample && h("small", {}, one.sample)], choose(one)));
}

export function howRead(draft, correct) {
  const { read, options } = draft, words = read.lists.reduce((sum, { count }) => sum + count, 0);
  const layouts = [["", "Work it out"], ...Object.entries(read.layouts).map(([name, text]) => [name, sentence(text)])];
  const onchange = ({ target }) => correct(() => (options.layout = target.value));
  const uncorrect = () => (focusNext("layout"), correct(() => ((draft.roles = {}), delete options.layout)));
  const back = (options.layout || Object.keys(draft.roles).length > 0) && { label: "Undo my corrections", run: uncorrect };
  const problems = read.problems.map((one) => ({ ...one, actions: answers(draft, correct) }));
  const notes = [...withBack(problems, back), ...read.warnings, ...read.notes.map((message) => ({ severity: "waived", message }))];
  return h("section.card", {},
    words > 0 && h("h2", { "aria-live": "polite" }, `${counted(read.lists.length, "list")} and ${counted(words, "word")}, as ${read.layout}`),
    read.crossword && crossword(read),
    !read.is_crossword && h("div.fields", {}, labelled("The file has", select({ id: "layout", value: options.layout ?? "", onchange }, layouts)), columns(draft, correct)),
    h("div.messages.scrolls", { role: "alert" }, notes.map((one) => note(draft.isPasted ? ofPasted(one, read) : one, { folder: read.folder }))),
    words > 0 && lists(read));
}

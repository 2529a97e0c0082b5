// Start: a word file, a pasted list, a kind that needs no words, or a book that is there.
import { button, byId, fileButton, h } from "/dom.js";
import { field, labelled, select } from "/fields.js";
import { noteList } from "/notes.js";
import { howRead } from "/reading.js";
import { api, attempt, focusNext, repaint, store, upload } from "/store.js";

const PUZZLES = 12;
let draft = null; // the book to be: its `options`, and the `upload` and how it was `read`

const withoutBlanks = (options) => Object.fromEntries(Object.entries(options).filter(([, value]) => value || value === 0));

function asked() {
  const columns = Object.entries(draft.roles).map((pair) => pair.join("=")).join(", ");
  return { upload: draft.upload, options: withoutBlanks({ ...draft.options, columns }) };
}

function begin(options) {
  focusNext("heading");
  return { options: { printer: "kdp", ...options }, roles: {} };
}

async function read() {
  const { columns = [] } = draft.read ?? {};
  draft.read = await api("read", asked());
  if (!draft.read.columns.length && draft.read.problems.length) draft.read.columns = columns; // to correct again
}

export function takeFile(file) {
  return attempt("start", async () => {
    draft = { ...begin({}), upload: await upload(file) };
    await read();
  });
}

function open(path, body) {
  return attempt("start", async () => {
    store.editor = await api(path, body);
    draft = null;
    store.step = location.hash = "arrange";
    focusNext("heading");
  });
}

function ways() {
  const { kinds, books, book } = store.editor;
  const paste = (event) => {
    event.preventDefault();
    takeFile(new File([byId("pasted").value], "My words.txt"));
  };
  const wordless = ({ name, label, difficulties }) =>
    button("", label, () => {
      draft = { ...begin({ kind: name, count: PUZZLES }), label, difficulties };
      repaint();
    });
  return [
    h("h1", { id: "heading", tabindex: -1 }, "Make a puzzle book"),
    h("p.lead", {}, "From your word lists to files that are ready to print, with every puzzle checked."),
    noteList(store.refusals.start ?? []),
    h("div.ways", {},
      h("section.card.drop", {},
        h("div.tiles", { "aria-hidden": true }, [..."WORDS"].map((letter) => h("span", {}, letter))),
        h("h2", {}, "Drop a word file here"),
        h("p.hint", {}, "Excel, CSV, text, JSON or a crossword"),
        fileButton("Choose a file…", takeFile, { id: "word-file" })),
      h("form.card", { onsubmit: paste },
        h("h2", {}, h("label", { for: "pasted" }, "Paste a list")),
        h("textarea", { id: "pasted", rows: 6, required: true, placeholder: "One word a line, or cells copied from a spreadsheet" }),
        h("button", {}, "Use these words")),
      h("section.card", {},
        h("h2", {}, "Puzzles without words"),
        h("div.row", {}, kinds.filter(({ needs }) => !needs).map(wordless))),
      h("section.card", {},
        h("h2", {}, "Open a book"),
        books.length === 0 && h("p.hint", {}, `There is none in ${store.editor.home}.`),
        h("div.row", {}, books.map((name) => button("", name, () => open("open", { name })))),
        book && h("a", { href: "#arrange" }, `Go on with “${book.title}”`))),
  ];
}

function settings(refusals) {
  const set = (key, value) => {
    draft.options[key] = value;
    if (draft.upload && key === "kind") attempt("start", read);
  };
  const own = (key, more) => {
    const errors = refusals.filter((one) => one.key === key);
    const control = { key, ...store.editor.blank.find((one) => one.key === key), value: draft.options[key], errors, ...more };
    return field(control, { section: "new" }, (value) => set(key, key === "title" ? value ?? "" : value));
  };
  const kinds = store.editor.kinds.filter(({ needs }) => needs === "words").map(({ name, label }) => [name, label]);
  const kind = { id: "new-kind", value: draft.options.kind ?? kinds[0][0], onchange: ({ target }) => set("kind", target.value) };
  return h("div.fields", {},
    own("title", { label: "The book's title", placeholder: draft.read?.title ?? draft.label }),
    draft.read?.layout && labelled("Kind of puzzle", select(kind, kinds)),
    !draft.upload && own("count", { label: "How many puzzles", type: "number" }),
    draft.difficulties && own("difficulty", { label: "Difficulty", choices: draft.difficulties, default: "medium" }),
    own("printer"), own("trim"));
}

function newBook() {
  const correct = (edit) => attempt("start", () => (edit(draft), read()));
  const refusals = store.refusals.start ?? [];
  const back = () => ((draft = null), focusNext("heading"), repaint({ refusals: {} }));
  return [
    h("h1", { id: "heading", tabindex: -1 }, draft.read ? `How ${draft.read.name} was read` : `A new book: ${draft.label}`),
    draft.read && howRead(draft, correct),
    h("section.card", {},
      h("h2", {}, "Your book"), settings(refusals), noteList(refusals.filter(({ key }) => !["count", "trim"].includes(key))),
      h("div.row", {},
        button(".primary", "Make the book", () => open("start", asked()), { off: draft.read?.problems.length }),
        button("", "Back", back))),
  ];
}

export function start() {
  const { can_start, book } = store.editor;
  if (can_start) return draft ? newBook() : ways();
  return [
    h("h1", { id: "heading", tabindex: -1 }, book.title),
    h("p.lead", {}, `This book is in ${book.path}. To start another, run gridpress edit in the folder above it.`),
    h("a", { href: "#arrange" }, "Go on with it"),
  ];
}

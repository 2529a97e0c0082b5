// The form that adds puzzles to a section, or a section with its first puzzles.
import { button, h } from "/dom.js";
import { labelled, select } from "/fields.js";
import { noteList } from "/notes.js";
import { change, focusNext, refusal, repaint, store, upload } from "/store.js";

let adding = null; // the `section` whose form is open, and the `kind` that is chosen in it

function sourceFields(needs) {
  const file = (label, required) => labelled(label, h("input", { id: "add-file", name: "file", type: "file", required }));
  if (needs === "file") return file("Its file", true);
  const title = labelled("Title", h("input", { id: "add-title", name: "title", type: "text" }));
  if (!needs) return [title, labelled("How many", h("input", { id: "add-count", name: "count", type: "number", min: 1, placeholder: 1 }))];
  const words = h("textarea", { id: "add-words", name: "words", rows: 5, placeholder: "One a line. For a clue, write word: clue" });
  return [title, h("div.wide", {}, labelled("Words", words)), h("div.wide", {}, file("Or a word file", false))];
}

async function details(form, section, { name: kind, needs }) {
  const { title = "", heading, words, count, file } = Object.fromEntries(new FormData(form));
  if (needs === "words" && !file?.name && !words.trim()) throw refusal("there are no words yet.", "type some, or choose a word file.");
  const source = file?.name ? file : new File([words], `${title || "My words"}.txt`);
  const made = needs ? { upload: await upload(source) } : { count: Number(count || 1) };
  return { section: section ?? heading.trim(), kind, title: title.trim(), ...made };
}

// `section` is null for a new one.
export function addForm(section) {
  const { kinds } = store.editor, id = `add-${section}`, what = section === null ? "a section" : "a puzzle";
  const show = (shown, focus) => ((adding = shown), focusNext(focus), repaint({ refusals: {} }));
  if (adding?.section !== section) {
    const first = section === null ? "add-heading" : "add-kind";
    return button(".add", `Add ${what}`, () => show({ section, kind: kinds[0].name }, first), { id });
  }
  const kind = kinds.find(({ name }) => name === adding.kind);
  const onsubmit = (event) => {
    event.preventDefault();
    const done = () => ((adding = null), focusNext(id));
    change(`adding ${what}`, "add_puzzles", () => details(event.target, section, kind), { at: "add", reorders: true, done });
  };
  const onchange = ({ target }) => show({ section, kind: target.value }, "add-kind");
  return h(`form.${section === null ? "card" : "details"}`, { id: `${id}-form`, onsubmit, "aria-label": `Add ${what}` },
    h("div.fields", {},
      section === null && h("div.wide", { id: "add-section" }, labelled("The section's title", h("input", { id: "add-heading", name: "heading", type: "text", required: true }))),
      labelled("Kind of puzzle", select({ id: "add-kind", value: kind.name, onchange }, kinds.map(({ name, label }) => [name, label]))),
      sourceFields(kind.needs)),
    noteList(store.refusals.add ?? []),
    h("div.row", {}, h("button.primary", {}, "Add"), button("", "Cancel", () => show(null, id))));
}

// Controls for the keys that list files: earlier volumes, and the user's own pages.
import { button, fileButton, h, tool } from "/dom.js";
import { showPart } from "/proofs.js";
import { change, focusNext, repaint, upload } from "/store.js";

const MARKDOWN = "# begins a page with a title. Put *stars* round italics and **two** round bold, - before each item of a list, and ____ for a line to write on. Click outside the box to see a change.";
let adding = ""; // the key whose form for a new page is open

const namesOf = ({ value }) => [value ?? []].flat();

function fileLine(control, at, id, ...more) {
  const names = namesOf(control), name = names[at];
  const save = (label, list) =>
    change(label, "set_keys", { keys: { [control.key]: list.length ? list : null } }, { at: id, reorders: true, done: () => focusNext(id) });
  const earlier = () => save(`moving ${name}`, names.with(at, names[at - 1]).with(at - 1, name));
  return h("div.line", {},
    h("span.file", {}, name), more,
    control.texts && names.length > 1 && tool("↑", `Move ${name} up`, earlier, { off: at === 0 }),
    tool("×", `Remove ${name}`, () => save(`removing ${name}`, names.toSpliced(at, 1))));
}

export function fileList(control, common) {
  const { key, folder, accept, label } = control, { id } = common;
  const add = (file) => change(`adding ${file.name}`, "add_listed_file", async () => ({ key, folder, upload: await upload(file) }), { at: id });
  return h("div.files", {},
    namesOf(control).map((_, at) => fileLine(control, at, id)),
    fileButton("Add a file…", add, { ...common, accept, "aria-label": `${label}: add a file` }));
}

export function ownPages(control, common) {
  const { key, label, texts } = control, { id } = common;
  const page = (name, at) => {
    const write = (details) => change(`the change to ${name}`, "write_page", details, { at: id });
    const picture = (file) => write(async () => ({ key, page: at, upload: await upload(file) }));
    const onchange = ({ target }) => write({ key, page: at, text: target.value });
    return h("div", {},
      fileLine(control, at, id,
        texts[at] != null && fileButton("Add a picture…", picture, { accept: ".png,.jpg,.jpeg,.svg", "aria-label": `Add a picture to ${name}` })),
      texts[at] != null && h("textarea", { rows: 7, value: texts[at], "aria-label": `The text of ${name}`, onchange }));
  };
  const show = (shown, focus) => ((adding = shown), focusNext(focus), repaint());
  const onsubmit = (event) => {
    event.preventDefault();
    const done = () => ((adding = ""), focusNext(id), showPart(key));
    change("adding a page", "add_page", { key, text: event.target.elements.text.value }, { at: id, reorders: true, done });
  };
  return h("div.files", {},
    namesOf(control).map(page),
    adding === key && h("form.files", { onsubmit },
      h("textarea", { ...common, name: "text", rows: 7, required: true, placeholder: "# Welcome\n\nThis book is for…" }),
      h("div.row", {}, h("button.primary", {}, "Add"), button("", "Cancel", () => show("", id)))),
    (adding === key || texts.length > 0) && h("p.hint", {}, MARKDOWN),
    adding !== key && button(".add", "Add a page", () => show(key, id), { ...common, "aria-label": `${label}: add a page` }));
}

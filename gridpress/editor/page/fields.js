// A labelled control for one key, made from the server's description of it.
import { button, h } from "/dom.js";
import { noteList, takeErrors } from "/notes.js";
import { change, focusNext, repaint, store, upload } from "/store.js";

const OTHER = "\u2026";
const typedIn = new Set(); // controls with a list, whose "Another…" was chosen

export function select(attributes, choices) {
  return h("select", attributes, choices.map(([value, label]) => h("option", { value }, label)));
}

export function fileButton(label, onfile, attributes = {}) {
  const onchange = ({ target }) => {
    const [file] = target.files;
    target.value = "";
    if (file) onfile(file);
  };
  return h("label.button.pick", {}, label, h("input.unseen", { type: "file", onchange, ...attributes }));
}

export const labelled = (label, input) => h("div.field", {}, h("label", { for: input.id }, label), input);

function parsed({ type, choices, open }, text) {
  text = text.trim();
  if (!text) return null;
  if (type === "list") return text.split(",").map((word) => word.trim()).filter(Boolean);
  return (type === "number" || (choices && !open)) && /^\d*\.?\d+$/.test(text) ? Number(text) : text;
}

function inputs(control, common, save, saveFile) {
  const { type, value, label } = control, text = [value ?? ""].flat().join(", ");
  const onchange = ({ target }) => save(parsed(control, target.value));
  const placeholder = control.placeholder ?? (control.default || null);
  const line = (more) => h("input", { type: "text", ...common, value: text, placeholder, onchange, ...more });
  if (control.choices) {
    const chosen = text.toLowerCase() || String(control.default || "");
    const other = control.open && (typedIn.has(common.id) || !control.choices.some(([one]) => one === chosen));
    const odd = !control.open && !control.choices.some(([one]) => one === chosen);
    const choices = [...control.choices, ...(control.open ? [[OTHER, "Another…"]] : odd ? [[chosen, text]] : [])];
    const choose = (event) => {
      if (event.target.value !== OTHER) return typedIn.delete(common.id), onchange(event);
      typedIn.add(common.id), focusNext(`${common.id}-other`), repaint();
    };
    return [
      select({ ...common, value: other ? OTHER : chosen, onchange: choose }, choices),
      other && line({ id: `${common.id}-other`, "aria-label": `${label}, typed` }),
    ];
  }
  if (type === "paragraphs") return h("textarea", { ...common, rows: 3, value: text, onchange });
  if (type === "colour") {
    const well = h("input", { type: "color", ...common, value: text || "#1f4e5f", onchange });
    return [well, text ? button(".link", "Use the style's colour", () => save(null)) : h("span.hint", {}, "The style's own")];
  }
  if (type === "file") {
    return [line(), fileButton("Choose…", saveFile, { accept: control.accept, "aria-label": `${label}: choose a file` })];
  }
  return line({ inputmode: type === "number" ? "decimal" : null });
}

// With `save`, the value goes there. Without, it is written to book.toml at `place`.
export function field(control, place = {}, save) {
  const { key, label, help } = control, id = ["key", ...Object.values(place), key].join("-");
  const step = `the change to “${label}”`, whole = place.section === undefined;
  const own = (error) => !save && (store.suspect ? store.suspect === id : whole && error.key === key);
  const errors = [...(store.refusals[id] ?? []), ...takeErrors(own)];
  const write = save ?? ((value) => change(step, "set_keys", { keys: { [key]: value }, ...place }, { at: id }));
  const saveFile = (file) =>
    change(step, "set_file", async () => ({ key, folder: control.folder, upload: await upload(file), ...place }), { at: id });
  const common = { id, "aria-describedby": `${id}-help ${id}-errors`, "aria-invalid": errors.length ? true : null };
  const below = [help && h("p.hint", { id: `${id}-help` }, help), noteList(errors, `${id}-errors`)];
  const wide = errors.length || ["paragraphs", "file", "list"].includes(control.type) || control.wide;
  if (control.type === "switch") {
    const checked = Boolean(control.value ?? control.default);
    const box = h("input", { type: "checkbox", ...common, checked, onchange: ({ target }) => write(target.checked) });
    return h("div.field.wide", { id: `${id}-field` }, h("label.switch", {}, box, label), below);
  }
  return h(`div.field.${wide ? "wide" : ""}`, { id: `${id}-field` },
    h("label", { for: id }, label), h("div.row", {}, inputs(control, common, write, saveFile)), below);
}

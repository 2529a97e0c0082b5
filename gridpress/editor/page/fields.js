// A labelled control for one key, made from the server's description of it.
import { button, fileButton, h } from "/dom.js";
import { fileList, ownPages } from "/file_lists.js";
import { errorsLeft, noteList, takeErrors } from "/notes.js";
import { coverErrors } from "/proofs.js";
import { change, focusNext, repaint, store, upload } from "/store.js";

const OTHER = "\u2026";
const WIDE = ["paragraphs", "file", "files", "pages", "list", "wording", "colour"];
const typedIn = new Set(); // controls with a list, whose "Another…" was chosen

export function select(attributes, choices) {
  return h("select", attributes, choices.map(([value, label]) => h("option", { value }, label)));
}

export const labelled = (label, input) => h("div.field", {}, h("label", { for: input.id }, label), input);

function parsed({ type, choices, open }, text) {
  text = text.trim();
  if (!text) return null;
  if (type === "yes-or-no") return text === "true";
  if (type === "list") return text.split(",").map((word) => word.trim()).filter(Boolean);
  return (type === "number" || (choices && !open)) && /^\d*\.?\d+$/.test(text) ? Number(text) : text;
}

// Its value is typed, though it has a list to choose from.
function isOther({ open, choices, value, default: usual }, id) {
  return open && (typedIn.has(id) || !choices.some(([one]) => one === String(value || usual || "").toLowerCase()));
}

function inputs(control, common, save, saveFile) {
  const { type, value, label } = control, text = [value ?? ""].flat().join(", ");
  const onchange = ({ target }) => save(parsed(control, target.value));
  const placeholder = control.placeholder ?? (control.default || null);
  const line = (more) => h("input", { type: "text", ...common, value: text, placeholder, onchange, ...more });
  const choose = fileButton("Choose…", saveFile, { accept: control.accept, "aria-label": `${label}: choose a file` });
  if (control.choices) {
    const chosen = text.toLowerCase() || String(control.default || "");
    const other = isOther(control, common.id);
    const odd = !control.open && !control.choices.some(([one]) => one === chosen);
    const choices = [...control.choices, ...(control.open ? [[OTHER, "Another…"]] : odd ? [[chosen, text]] : [])];
    const pick = (event) => {
      if (event.target.value !== OTHER) return typedIn.delete(common.id), onchange(event);
      typedIn.add(common.id), focusNext(`${common.id}-other`), repaint();
    };
    return [
      select({ ...common, value: other ? OTHER : chosen, onchange: pick }, choices),
      other && line({ id: `${common.id}-other`, "aria-label": `${label}, typed` }),
      other && control.accept && choose,
    ];
  }
  if (type === "paragraphs") return h("textarea", { ...common, rows: 3, value: text, onchange });
  if (type === "colour") {
    const well = h("input", { type: "color", ...common, value: text || "#808080", onchange });
    return [well, text ? button(".link", "Use the style's colour", () => save(null)) : h("span.hint", {}, "The style's own")];
  }
  if (type === "wording") {
    const usual = control.default, reword = ({ target }) => save(target.value.trim() === usual ? null : target.value.trim());
    const own = { ...common, value: value ?? usual, placeholder: "Left out", onchange: reword };
    const restore = () => (focusNext(common.id), save(null));
    return [
      usual.length > 40 ? h("textarea", { ...own, rows: 3 }) : line(own),
      value != null && button(".link", "Use the usual", restore, { "aria-label": `Use the usual wording: ${usual}` }),
    ];
  }
  if (type === "files") return fileList(control, common);
  if (type === "pages") return ownPages(control, common);
  if (type === "file") return [line(), choose];
  return line({ inputmode: type === "number" ? "decimal" : null });
}

// An error belongs to the control whose value it names, or else to the one that was changed last.
function belongsTo({ key, faults = [] }, id) {
  return (error) => faults.includes(error.message) || (store.suspect ? store.suspect === id : id === `key-${key}` && error.key === key);
}

// Of one of the whole book's controls.
export const hasErrors = (control) => errorsLeft().some(belongsTo(control, `key-${control.key}`));

// With `save`, the value goes there. Without, it is written to book.toml at `place`.
export function field(control, place = {}, save) {
  const { key, label, help } = control, id = ["key", ...Object.values(place), key].join("-");
  const step = `the change to “${label}”`;
  const errors = [...(store.refusals[id] ?? []), ...(control.errors ?? []), ...(save ? [] : takeErrors(belongsTo(control, id)))];
  if (key.startsWith("cover.") && !errors.length) errors.push(...coverErrors().filter((one) => (one.key ? one.key === key : store.suspect === id)));
  const write = save ?? ((value) => change(step, "set_keys", { keys: { [key]: value }, ...place }, { at: id }));
  const saveFile = (file) =>
    change(step, "set_file", async () => ({ key, folder: control.folder, upload: await upload(file), ...place }), { at: id });
  const common = { id, "aria-describedby": `${id}-help ${id}-errors`, "aria-invalid": errors.length ? true : null };
  const below = [help && h("p.hint", { id: `${id}-help` }, help), noteList(errors.map((one) => ({ ...one, atControl: id })), `${id}-errors`)];
  const wide = errors.length || WIDE.includes(control.type) || isOther(control, id);
  if (control.type === "switch") {
    const checked = Boolean(control.value ?? control.default);
    const box = h("input", { type: "checkbox", ...common, checked, onchange: ({ target }) => write(target.checked) });
    return h("div.field.wide", { id: `${id}-field` }, h("label.switch", {}, box, label), below);
  }
  return h(`div.field.${wide ? "wide" : ""}`, { id: `${id}-field` },
    h("label", { for: id }, label), h("div.row", {}, inputs(control, common, write, saveFile)), below);
}

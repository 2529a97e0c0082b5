// Errors and warnings, each with its remedies as buttons.
import { button, h, sentence } from "/dom.js";
import { change, focusNext, liveStatus, repaint, store } from "/store.js";

// Files are named from the book's folder.
export function short(text = "", folder = store.editor.book?.path) {
  return folder ? text.replaceAll(`${folder}/`, "").replaceAll(`${folder}\\`, "") : text;
}

const REMAKE = { label: "Remake the frozen puzzles that I changed", action: "freeze", details: { update: true } };

function remedyButton({ label, outcome, settings, action = "apply_remedy", details = { settings } }) {
  const apply = () => change(`“${label}”`, action, details, { reorders: true, done: () => focusNext("undo") });
  return button(".remedy", [label, outcome && h("small", {}, `This makes ${outcome}.`)], apply);
}

export function note({ severity, where, check, page, message, hint, remedies = [] }, folder) {
  const place = [short(where ?? "", folder) || check, page && `page ${page}`].filter(Boolean).join(", ");
  return h(`div.message.${severity}`, {},
    place && !/^(book\.toml$|--)/.test(place) && h("span.place", {}, place),
    h("p", {}, sentence(short(message, folder))),
    hint && !remedies.length && h("p.hint", {}, sentence(short(hint, folder).replace(/^Hint: /, ""))),
    remedies.map(remedyButton));
}

const FEW = 4;
let unfolded = false;

export function noteList(notes, id) {
  const hidden = unfolded ? 0 : Math.max(notes.length - FEW, 0);
  const unfold = () => ((unfolded = true), repaint());
  return h("div.messages", { id, role: "alert" },
    notes.slice(0, notes.length - hidden).map((one) => note(one)),
    hidden > 0 && button(".link", `Show ${hidden} more`, unfold));
}

// Why the book cannot be made. Each is shown once: at its control if that is on the page.
let unplaced = [];
export function gatherErrors() {
  const errors = liveStatus() === "broken" ? store.live.notes : [];
  const { remedies = [] } = errors.at(-1) ?? {}; // the last has those for them all, and no news
  unplaced = remedies.length && errors.length > 1 ? [{ ...errors[0], remedies }, ...errors.slice(1, -1)] : errors;
  const stale = unplaced.findIndex(({ where }) => /book\.lock(:\d+)?$/.test(where));
  if (stale >= 0) unplaced = unplaced.with(stale, { ...unplaced[stale], remedies: [REMAKE] });
}
export const errorsLeft = () => unplaced;

export function takeErrors(belongs) {
  const taken = unplaced.filter(belongs);
  unplaced = unplaced.filter((one) => !taken.includes(one));
  return taken;
}

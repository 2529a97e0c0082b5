// Errors and warnings, each with its remedies as buttons.
import { button, h, sentence } from "/dom.js";
import { change, focusNext, liveStatus, repaint, store } from "/store.js";

// Files are named from the book's folder.
export function short(text = "", folder = store.editor.book?.path) {
  const top = folder?.replace(/[/\\]$/, "");
  return top ? text.replaceAll(`${top}/`, "").replaceAll(`${top}\\`, "") : text;
}

const REMAKE = { label: "Remake the frozen puzzles that I changed", action: "freeze", details: { update: true } };

function remedyButton({ label, outcome, settings, action = "apply_remedy", details = { settings } }) {
  const apply = () => change(`“${label}”`, action, details, { reorders: true, done: () => focusNext("undo") });
  return button(".remedy", [label, outcome && h("small", {}, `This makes ${outcome}.`)], apply);
}

// The one puzzle or section that a place in the sources belongs to.
function ownerOf(where) {
  const parts = (store.editor.book?.sections ?? []).flatMap((one, section) =>
    [{ ...one, place: [section] }, ...one.puzzles.map((puzzle, at) => ({ ...puzzle, place: [section, at] }))]);
  const owners = parts.filter((one) => one.where === where || (one.pool && one.pool === where.replace(/:\d+$/, "")));
  return owners.length === 1 && owners[0].title ? owners[0] : null;
}

// The lines of book.toml mean nothing here, unless they have to be mended by hand.
export function placeOf({ where, check, message }, folder) {
  const byHand = store.editor.book?.unreadable || /is not a key of/.test(message);
  const place = short(where ?? "", folder);
  if (/^book\.(toml|lock)(:\d+)?$/.test(place) && !byHand) return "";
  return place || (check === "sources" ? "" : sentence(check ?? "").replaceAll("-", " "));
}

const tell = (name, detail) => () => dispatchEvent(new CustomEvent(name, { detail }));

export function note(one, folder) {
  const { severity, where, page, message, hint, remedies = [], trying, actions, atControl } = one;
  const owner = where && ownerOf(where), place = !owner && placeOf(one, folder);
  return h(`div.message.${severity}`, {},
    place && h("span.place", {}, place),
    h("p", {}, sentence(short(message, folder))),
    hint && !remedies.length && h("p.hint", {}, sentence(short(hint, folder).replace(/^Hint: /, ""))),
    trying && h("p.hint.trying", {}, "Trying ways to mend it…"),
    remedies.map(remedyButton),
    owner && !atControl?.startsWith(["key", ...owner.place, ""].join("-")) && button(".link", `Open “${owner.title}”`, tell("open-item", owner.place)),
    page > 0 && button(".link", `Show page ${page}`, tell("open-page", page)),
    actions);
}

// The server's last problem has the remedies for them all, and no news. They come first here.
export function withRemedies(notes) {
  const { remedies = [] } = notes.at(-1) ?? {};
  const faults = notes.slice(0, -1), message = `${faults.length} things below need mending. One click mends them all:`;
  const mended = faults.length === 1 ? [{ ...faults[0], remedies }] : [{ ...notes.at(-1), message }, ...faults];
  const told = remedies.length && faults.length ? mended : notes;
  const stale = told.findIndex(({ where, severity }) => severity === "error" && /book\.lock(:\d+)?$/.test(where));
  return stale < 0 ? told : told.with(stale, { ...told[stale], remedies: [REMAKE] });
}

const FEW = 4;
let unfolded = false;

export function noteList(notes, id, role = "alert") {
  const hidden = unfolded ? 0 : Math.max(notes.length - FEW, 0);
  const unfold = () => ((unfolded = true), repaint());
  return h("div.messages", { id, role },
    notes.slice(0, notes.length - hidden).map((one) => note(one)),
    hidden > 0 && button(".link", `Show ${hidden} more`, unfold));
}

// Why the book cannot be made. Each is shown once: at its control if that is on the page.
let unplaced = [];
export const bookErrors = () => (liveStatus() === "broken" ? store.live.notes : []);
export function gatherErrors() {
  unplaced = withRemedies(bookErrors()).map((one, at) => ({ ...one, trying: store.live.trying && at === 0 }));
}
export const errorsLeft = () => unplaced;

export function takeErrors(belongs) {
  const taken = unplaced.filter(belongs);
  unplaced = unplaced.filter((one) => !taken.includes(one));
  return taken;
}

// What the page knows, and its talk with the server. The book itself is only ever in its folder.
import { byId, isTyping } from "/dom.js";

export const store = {
  editor: null, // the answer of /api/editor, with the open `book`
  live: { status: "working", verdict: "", pages: [], notes: [], changed: [] }, // of /state
  step: "start",
  refusals: {}, // of changes that were not made, by the id of their control
  typed: {}, // what was typed for them, by the same ids
  steps: [], // the changes that this tab has made since any other did, each with the control that it was `at`
  cover: {}, // its `image` and its `notes`, for the sources at `revision`
  notice: null,
  saving: 0,
};

let painter = () => {}, focus = null;
export const paintWith = (paint) => (painter = paint);
// The element `top`, if one is named, is also brought to the top of the panel.
export const focusNext = (id, top) => (focus = { id, top });

// Not while a change is on its way: its control would jump back to the old value.
export function repaint(news = {}) {
  Object.assign(store, news);
  document.body.setAttribute("aria-busy", store.saving > 0);
  if (!store.editor || store.saving) return;
  painter();
  if (focus) byId(focus.id)?.focus();
  if (focus?.top) byId(focus.top)?.scrollIntoView({ block: "start" });
  focus = null;
}

// A verdict on other sources than those shown is no verdict.
export const liveStatus = () =>
  store.live.status === "gone" || store.live.revision === store.editor.book?.revision ? store.live.status : "working";

export const bookControl = (name) => store.editor.book.groups.flatMap((group) => group.controls).find(({ key }) => key === name);

// Each section and each of its puzzles, with its `place`.
export const bookItems = () => (store.editor.book?.sections ?? []).flatMap((one, section) =>
  [{ ...one, place: [section] }, ...one.puzzles.map((puzzle, at) => ({ ...puzzle, place: [section, at] }))]);

export const total = (puzzles) => puzzles.reduce((sum, { count }) => sum + count, 0);

// The place of its first puzzle among all the book's, from 0.
export function firstOf(section, puzzle = 0) {
  return total(store.editor.book.sections.slice(0, section + 1).flatMap(({ puzzles }, at) => (at < section ? puzzles : puzzles.slice(0, puzzle))));
}

// The server has read the sources that are shown.
export const isSet = () => store.live.revision === store.editor.book.revision && (store.live.status !== "working" || store.live.changed.length > 0);

export const isError = ({ severity }) => severity === "error";
export const coverNotes = () => (store.cover.revision === store.editor.book?.revision && liveStatus() !== "broken" && store.cover.notes) || [];
export const coverErrors = () => coverNotes().filter(isError);

class Refusal extends Error {
  constructor(problems, status) {
    super(problems[0].message);
    Object.assign(this, { problems, status });
  }
}

export const refusal = (message, hint) => new Refusal([{ severity: "error", message, hint }]);

export async function request(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw refusal("the editor has stopped.", "start it again to go on.");
  });
  if (!response.ok) throw new Refusal((await response.json()).problems, response.status);
  return response;
}

export async function api(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await request(`/api/${path}`, body && post)).json();
}

export async function upload(file) {
  const limit = store.editor.upload_limit;
  if (file.size > limit) throw refusal(`${file.name} is larger than the limit of ${limit / 1e6} MB.`, "make it smaller.");
  const options = { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body: file };
  return (await (await request(`/api/uploads?name=${encodeURIComponent(file.name)}`, options)).json()).upload;
}

// Does `work`, and shows its refusal at the control `at`, or else as a notice. True if it was done.
export async function attempt(at, work) {
  store.saving += 1;
  repaint({ refusals: {}, notice: null });
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 409) Object.assign(store, { editor: await api("editor"), steps: [] });
    if (at && error.status !== 409) store.refusals = { [at]: error.problems };
    else store.notice = { problems: error.problems };
    focus = null;
    return false;
  } finally {
    store.saving -= 1;
    repaint();
  }
}

let queue = Promise.resolve(), reordering = false;

// Changes go one at a time. Places shift when one `reorders`, so clicks made meanwhile are dropped.
// If it is not saved, the reason is shown `at` its control, which keeps what was `typed`.
// If it is saved and the book is then refused, that is shown there too, or else at its `result`.
export async function change(label, action, details = {}, { at, result = at, typed, reorders, done = () => {} } = {}) {
  if (reordering) return false;
  reordering = Boolean(reorders);
  const earlier = queue;
  const step = { label, at: result, refused: store.live.status === "broken", coverRefused: coverErrors().length > 0 };
  store.typed = { [at]: typed };
  queue = attempt(at, async () => {
    await earlier;
    const ready = typeof details === "function" ? await details() : details;
    const { revision } = store.editor.book;
    store.editor = await api("change", { label, action, details: ready, revision });
    if (action === "undo") store.steps = store.steps.slice(0, -(ready.steps ?? 1));
    else if (store.editor.book.revision !== revision) store.steps.push(step);
    if (store.editor.notes.length) store.notice = { lines: store.editor.notes };
    done();
  }).finally(() => reorders && (reordering = false));
  return queue;
}

// What is being typed was meant for the book as it was shown, so the server must be able to refuse it.
async function catchUp() {
  const shown = store.editor;
  if (store.saving || isTyping() || shown.book?.revision === store.live.revision) return;
  const editor = await api("editor");
  if (store.editor === shown && !store.saving && !isTyping()) repaint({ editor, ...(editor.book?.revision !== shown.book?.revision && { steps: [] }) });
}

export async function listen() {
  let version = -1;
  for (;;) {
    try {
      const live = await (await request(`/state?after=${version}`)).json();
      if (live.version !== version) repaint({ live });
      version = live.version;
      await catchUp();
    } catch (error) {
      if (!(error instanceof Refusal)) reportError(error);
      version = -1;
      repaint({ live: { ...store.live, status: "gone", verdict: "The editor has stopped. Start it again to go on." } });
      await new Promise((done) => setTimeout(done, 1000));
    }
  }
}

// The cover of the book as it is: its picture, then what its checks find, then their remedies.
import { h } from "/dom.js";
import { api, coverErrors, coverNotes, isError, isSet, liveStatus, repaint, request, store } from "/store.js";

export const isOnCover = (step) => step?.at?.startsWith("key-cover.");

function asAddress(blob) {
  return new Promise((done) => Object.assign(new FileReader(), { onload: ({ target }) => done(target.result) }).readAsDataURL(blob));
}

async function tryRemedies(asked) {
  asked.trying = asked.notes.some(isError);
  repaint();
  if (!asked.trying) return;
  asked.notes.push(...(await api("cover/remedies").catch(() => ({ notes: [] }))).notes);
  asked.trying = false;
  repaint();
}

async function drawCover({ revision }) {
  store.cover.loading = true;
  try {
    store.cover = { revision, notes: [], image: await asAddress(await (await request("/api/cover")).blob()) };
  } catch ({ problems }) {
    store.cover = { revision, notes: problems, checked: true, judged: true };
  }
  tryRemedies(store.cover);
}

async function checkCover(asked) {
  asked.checked = true;
  asked.notes = (await api("cover/notes").catch(({ problems }) => ({ notes: problems }))).notes.map((one) => ({ ...one, page: null }));
  asked.judged = true;
  tryRemedies(asked);
}

// Its checks depend on those of the pages.
export function updateCover() {
  const { cover } = store;
  if (cover.loading || !isSet() || liveStatus() === "broken") return;
  if (cover.revision !== store.live.revision) drawCover(store.live);
  else if (!cover.checked && ["passed", "failed"].includes(liveStatus())) checkCover(cover);
}

export const isCoverJudged = () => store.cover.judged && store.cover.revision === store.live.revision;
export const coverWarnings = () => coverNotes().filter((one) => !isError(one));

export function coverPicture() {
  const { cover } = store;
  const isRefused = liveStatus() === "broken" || (!cover.loading && coverErrors().length > 0);
  if (!cover.image) return h("p.awaited", {}, isRefused ? "The cover will appear here once it can be made." : "Drawing the cover…");
  return h("a", { href: "/api/cover", target: "_blank", title: "Enlarge it in a new tab" },
    h(`img.${cover.loading ? "waiting" : ""}`, { src: cover.image, alt: "The cover: its back, spine and front" }));
}

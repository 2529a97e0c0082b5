// The real pages, the cover and the findings, beside the controls.
import { button, byId, draw, h } from "/dom.js";
import { note, placeOf, short } from "/notes.js";
import { api, liveStatus, repaint, request, store } from "/store.js";

const FEW = 4; // changed pages that are still worth turning to
const SIDES = { pages: "pages", cover: "cover", findings: "findings-list" };
const viewer = createViewer({ desk: byId("pages"), list: byId("findings-list"), inView });
let pageInView = 1, width = 0;

const isNews = ({ remedies }) => !remedies?.length;

function inView(number) {
  pageInView = number;
  fetch(`/in-view/${number}`).catch(() => {}); // the server draws those first
}

function turnTo(number) {
  viewer.turnTo(number);
  inView(number);
}

addEventListener("open-page", ({ detail }) => viewer.enlarge(detail));

addEventListener("hashchange", () => side === "cover" && (side = "pages"));

// The pages change their width with the step and the window, and the reader keeps their place.
new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width && contentRect.width !== width) viewer.turnTo(pageInView);
  width = contentRect.width;
}).observe(byId("pages"));

let side = "pages", shownLive = null, turnedFor = "";
let wanted = ({ landmarks }) => landmarks.puzzles; // a title page shows little of what the controls do
let cover = {}; // its `image` or its `problems`, for the sources at `revision`

function showSide(name) {
  if (side === name) return;
  side = name;
  repaint();
}

// By its place among all the book's puzzles, from 0.
export function showPuzzle(index) {
  wanted = ({ puzzle_pages }) => puzzle_pages[index];
  side = "pages";
}

// The cover, or one of the `landmarks`. Any puzzle that is in view will do for "puzzles".
export function showPart(name) {
  side = name === "cover" ? "cover" : "pages";
  const isAtPuzzle = ({ puzzle_pages }) => name === "puzzles" && puzzle_pages.some((page) => Math.abs(page - pageInView) < 2);
  wanted = (live) => !isAtPuzzle(live) && live.landmarks[name];
}

// Once the pages are those of the book as it is.
function turnToWanted(live) {
  const isSet = live.revision === store.editor.book.revision && (live.status !== "working" || live.changed.length > 0);
  if (!wanted || !live.landmarks || !isSet) return;
  const page = wanted(live);
  if (page) turnTo(page);
  wanted = null;
}

function showPages({ pages, changed, size, notes, revision }) {
  const shown = pages.map(({ picture, waiting }) => {
    const image = picture && `/pages/${picture}`;
    return { image, sharp: image && `${image}/sharp`, width: size[0], height: size[1], state: waiting ? "waiting" : "" };
  });
  const findings = notes.filter(isNews).map((one) => ({ ...one, where: one.where && (placeOf(one) || "The book"), message: short(one.message), hint: short(one.hint ?? "") }));
  viewer.show({ pages: shown, findings });
  if (!changed.length || changed.length > FEW || turnedFor === revision || byId("viewer").open) return;
  turnedFor = revision;
  const isShown = (number) => Math.abs(byId(`page-${number}`).getBoundingClientRect().top - innerHeight / 3) < innerHeight / 3;
  if (!changed.some(isShown)) turnTo(changed[0]);
}

function asAddress(blob) {
  return new Promise((done) => Object.assign(new FileReader(), { onload: ({ target }) => done(target.result) }).readAsDataURL(blob));
}

async function loadCover({ revision, status, changed }) {
  const isSet = status !== "working" || changed.length > 0; // the server has read these sources
  if (!isSet || cover.loading || cover.revision === revision) return;
  cover.loading = true;
  try {
    cover = { revision, image: await asAddress(await (await request("/api/cover")).blob()) };
  } catch ({ problems }) {
    cover = { revision, problems };
  }
  repaint();
}

// Once it is drawn and the pages are checked, on which its own checks depend.
async function checkCover({ revision, status }) {
  const asked = cover;
  if (!asked.image || asked.revision !== revision || asked.checked || !["passed", "failed"].includes(status)) return;
  asked.checked = true;
  asked.problems = (await api("cover/notes").catch(({ problems }) => ({ notes: problems }))).notes.map((one) => ({ ...one, page: null }));
  repaint();
}

// Why the cover of the book as it is cannot be printed.
export function coverErrors() {
  const isCurrent = cover.revision === store.editor.book?.revision && liveStatus() !== "broken";
  return isCurrent ? (cover.problems ?? []).filter(({ severity }) => severity === "error") : [];
}

function showWhy() {
  const error = document.querySelector("#panel .message.error");
  error?.scrollIntoView({ block: "center" });
  error?.querySelector("button")?.focus({ preventScroll: true });
}

export function proofs() {
  const { live } = store;
  for (const [name, id] of Object.entries(SIDES)) byId(id).hidden = name !== side;
  const status = liveStatus();
  byId("proofs").className = status;
  if (live !== shownLive) showPages((shownLive = live));
  turnToWanted(live);
  if (side === "cover") loadCover(live), checkCover(live);
  draw(byId("cover"),
    h("div.messages", { role: "alert" }, cover.problems?.map((one) => note(one))),
    cover.image && h("a", { href: "/api/cover", target: "_blank", title: "Enlarge it in a new tab" },
      h(`img.${cover.loading ? "waiting" : ""}`, { src: cover.image, alt: "The cover: its back, spine and front" })),
    !cover.image && !cover.problems && h("p.hint", {}, "Drawing the cover…"));
  const notes = live.notes.filter(isNews).length;
  const labels = { pages: "Pages", cover: "Cover", findings: `Notes${notes ? ` (${notes})` : ""}` };
  const coverFails = status === "passed" && side === "cover" && coverErrors().length > 0;
  if (coverFails) byId("proofs").className = "failed";
  const verdict = coverFails ? "The pages passed. The cover needs mending." : status === "broken" ? "The book cannot be made yet." : status === live.status ? live.verdict : "Setting the book…";
  draw(byId("status"),
    h("p.verdict", { id: "verdict", role: "status" }, verdict),
    status === "broken" && button(".link", "Show why", showWhy),
    h("div.sides", { role: "group", "aria-label": "Show" },
      Object.entries(labels).map(([name, label]) => button("", label, () => showSide(name), { "aria-pressed": side === name }))));
}

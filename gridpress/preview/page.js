"use strict";
const byId = (id) => document.getElementById(id);
const desk = byId("pages");
const FEW = 8; // changed pages that are still worth naming one by one

// Everything from the book goes in as text, never as markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function pageLink(number, text) {
  return Object.assign(element("a", "", text), { href: `#page-${number}` });
}

// The server draws the pages in view first.
const viewer = new IntersectionObserver((entries) => {
  const seen = entries.find((entry) => entry.isIntersecting);
  if (seen) fetch(`/in-view/${seen.target.dataset.page}`).catch(() => {});
}, { rootMargin: "-45% 0px" });

function addPage(number) {
  const picture = Object.assign(new Image(), { loading: "lazy", alt: `Page ${number}` });
  const figure = element("figure", "", element("div", "sheet", picture), element("figcaption", ""));
  figure.id = `page-${number}`;
  figure.dataset.page = number;
  desk.append(figure);
  viewer.observe(figure);
}

function showPages({ pages, changed, size }) {
  if (size) desk.style.setProperty("--shape", size[0] / size[1]);
  while (desk.children.length > pages.length) desk.lastChild.remove();
  while (desk.children.length < pages.length) addPage(desk.children.length + 1);
  pages.forEach(({ picture, waiting }, index) => {
    const figure = desk.children[index], image = figure.querySelector("img");
    const fresh = changed.length < pages.length && changed.includes(index + 1);
    figure.className = waiting ? "waiting" : fresh ? "changed" : "";
    figure.lastChild.textContent = `${index + 1}${fresh && !waiting ? " · redrawn" : ""}`;
    if (picture && !image.src.endsWith(picture)) image.src = `/pages/${picture}`;
  });
}

function mark({ page, box, severity, message }, [width, height]) {
  const made = element("div", `mark ${severity}`), [left, top, right, bottom] = box;
  made.title = message;
  Object.assign(made.style, {
    left: `${100 * left / width}%`, width: `${100 * (right - left) / width}%`,
    top: `${100 * top / height}%`, height: `${100 * (bottom - top) / height}%`,
  });
  desk.children[page - 1].firstChild.append(made);
}

function showNotes({ notes, size }) {
  desk.querySelectorAll(".mark").forEach((old) => old.remove());
  byId("notes").replaceChildren();
  for (const note of notes) {
    const label = element("p", "label", element("b", "", note.severity), note.label);
    if (note.page) label.append(pageLink(note.page, `page ${note.page}`));
    if (note.page && note.box) mark(note, size);
    const text = [element("p", "", note.message), element("p", "hint", note.hint)];
    byId("notes").append(element("div", `note ${note.severity}`, label, ...text));
  }
}

function showChanged({ changed, pages }) {
  const few = changed.length > 0 && changed.length <= FEW && changed.length < pages.length;
  const links = few ? ["Redrawn:", ...changed.map((number) => pageLink(number, number))] : [];
  byId("changed").replaceChildren(...links);
  const figures = changed.map((number) => desk.children[number - 1]);
  const inView = (figure) => Math.abs(figure.getBoundingClientRect().top) < innerHeight / 2;
  if (few && byId("follow").checked && !figures.some(inView)) figures[0].scrollIntoView();
}

function show(state) {
  document.title = `${state.title} · Gridpress preview`;
  document.body.className = state.status;
  for (const key of ["title", "verdict", "account"]) byId(key).textContent = state[key] ?? "";
  showPages(state);
  showNotes(state);
  showChanged(state);
}

async function listen() {
  let version = null;
  for (;;) {
    try {
      const state = await (await fetch(version === null ? "/state" : `/state?after=${version}`)).json();
      if (state.version !== version) show(state);
      version = state.version;
    } catch {
      version = null;
      document.body.className = "gone";
      byId("verdict").textContent = "The preview has stopped. Start it again to go on.";
      await new Promise((done) => setTimeout(done, 1000));
    }
  }
}
listen();

"use strict";
const one = (selector, root = document) => root.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const viewer = one("#viewer");
let open = null; // the figure that is enlarged

// Under a filter, the arrows go from one of its pages to the next.
function neighbour(step) {
  const beyond = all("main figure:not(.quiet)").filter(
    (figure) => (figure.dataset.page - open.dataset.page) * step > 0,
  );
  return beyond.at(step > 0 ? 0 : -1);
}

function enlarge(figure) {
  if (!figure) return;
  open = figure;
  const page = figure.dataset.page;
  const sheet = document.createElement("div");
  sheet.className = "sheet";
  sheet.style.cssText = one(".sheet", figure).style.cssText;
  sheet.append(...one(".sheet", figure).cloneNode(true).children);
  one("#large").replaceChildren(sheet);
  const caption = one("figcaption span", figure).textContent;
  one("#viewer-title").textContent = `Page ${page}${caption && ": "}${caption}`;
  const notes = all(`#findings .note[data-page="${page}"]`);
  one("#viewer-notes").replaceChildren(...notes.map((note) => note.cloneNode(true)));
  one("#previous").disabled = !neighbour(-1);
  one("#next").disabled = !neighbour(1);
  if (!viewer.open) viewer.showModal();
}

function filter(check) {
  for (const button of all("#filters button")) {
    button.setAttribute("aria-pressed", button.dataset.check === check);
  }
  for (const item of all(".note, .mark")) item.hidden = check !== "" && item.dataset.check !== check;
  for (const figure of all("main figure")) {
    figure.classList.toggle("quiet", check !== "" && !one(".mark:not([hidden])", figure));
  }
  for (const spread of all(".spread")) spread.hidden = !one("figure:not(.quiet)", spread);
}

document.addEventListener("click", ({ target }) => {
  const note = target.closest(".note");
  if (note) {
    if (!viewer.open) enlarge(one(`#page-${note.dataset.page}`));
    for (const mark of all("#large .mark")) {
      mark.classList.toggle("chosen", mark.dataset.note === note.dataset.note);
    }
  } else if (target.closest("#filters button")) filter(target.closest("button").dataset.check);
  else if (target.closest("main .sheet")) enlarge(target.closest("figure"));
  else if (target.id === "previous") enlarge(neighbour(-1));
  else if (target.id === "next") enlarge(neighbour(1));
  else if (target.id === "close" || target === viewer) viewer.close();
});

document.addEventListener("keydown", ({ key }) => {
  if (viewer.open && key === "ArrowLeft") enlarge(neighbour(-1));
  if (viewer.open && key === "ArrowRight") enlarge(neighbour(1));
});

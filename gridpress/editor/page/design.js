// Design: the whole book's settings, in groups.
import { h } from "/dom.js";
import { field } from "/fields.js";
import { showSide } from "/proofs.js";
import { store } from "/store.js";

function group({ title, controls }, at) {
  const side = controls.every(({ key }) => key.startsWith("cover.")) ? "cover" : "pages";
  const turn = () => showSide(side); // to what these controls change
  return h("section.card", { id: `group-${at}`, "aria-labelledby": `group-${at}-title`, onpointerdown: turn, onkeyup: turn },
    h("h2", { id: `group-${at}-title` }, title),
    h("div.fields", {}, controls.map((control) => field(control))));
}

export const design = () => store.editor.book.groups.map(group);

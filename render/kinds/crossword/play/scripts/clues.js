// Draws the heading, the lists of clues, the current clue and the messages.
function clueWithNumber(entry) {
  return [make("b", "", entry.number + texts[`${entry.direction}_short`]), wording(entry.spans)];
}

function buildHeading() {
  for (const [id, spans] of Object.entries(puzzle.headers)) byId(id).replaceChildren(wording(spans));
  for (const note of puzzle.notes) byId("notes").append(make("p", "", wording(note)));
}

function buildClues() {
  for (const entry of entries) {
    const button = make("button", "", entry.number);
    button.setAttribute("aria-label", entry.name);
    entry.element = byId(entry.direction).appendChild(make("li", "", button, wording(entry.spans)));
  }
  const longest = entries.reduce((most, entry) => (entry.text.length > most.text.length ? entry : most));
  byId("longest").append(...clueWithNumber(longest));
}

function scrollListTo({ element }) {
  const list = element.parentNode;
  const top = element.offsetTop - list.scrollTop;
  if (top < 0 || top + element.offsetHeight > list.clientHeight) {
    list.scrollTop = element.offsetTop - Math.max(0, list.clientHeight - element.offsetHeight) / 3;
  }
}

function drawClues(current, crossing, isDone) {
  for (const entry of entries) {
    entry.element.classList.toggle("done", isDone(entry));
    entry.element.classList.toggle("crossing", entry === crossing);
    setIfChanged(entry.element, "aria-current", String(entry === current));
  }
  [current, crossing].filter(Boolean).forEach(scrollListTo);
  byId("clue").replaceChildren(...(current ? clueWithNumber(current) : []));
}

function say(...parts) {
  byId("status").replaceChildren(...parts);
}

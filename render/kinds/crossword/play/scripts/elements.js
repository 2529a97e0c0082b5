// Makes elements. The puzzle's texts are only ever set as text, and its pictures only shown through <img>.
const TAGS = { bold: "b", italic: "i", underline: "u", strike: "s", sub: "sub", super: "sup" };

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function tinted(element, [light, dark]) {
  element.classList.add("tinted");
  element.style.setProperty("--light", light);
  element.style.setProperty("--dark", dark);
  return element;
}

function setIfChanged(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function wording(spans) {
  const nodes = spans.map((span) => {
    let node = span.text;
    if (span.image) node = Object.assign(make("img"), { src: span.image, alt: span.text });
    for (const style of span.styles ?? []) node = make(TAGS[style] ?? "span", style, node);
    if (span.colours) node = tinted(make("span", "", node), span.colours);
    if (span.href) {
      node = Object.assign(make("a", "", node), { href: span.href, target: "_blank", rel: "noreferrer" });
    }
    return node;
  });
  return Object.assign(make("span", "wording", ...nodes), { lang: puzzle.language });
}

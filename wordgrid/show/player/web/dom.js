// Making elements and phrases. Strings always become text nodes, never markup.

// `name` is a tag and its classes, as in "div.tile". Empty and false children are left out.
function makeElement(namespace, name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElementNS(namespace, tag);
  if (classes.length) node.setAttribute("class", classes.join(" ").trim());
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else node.setAttribute(key, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

export const html = (...parts) => makeElement("http://www.w3.org/1999/xhtml", ...parts);
export const svg = (...parts) => makeElement("http://www.w3.org/2000/svg", ...parts);

export const at = (x, y) => ({ transform: `translate(${x} ${y})` });
export const letters = (text) => Array.from(text);
export const visible = (text) => text.replaceAll(" ", "␣");
export const quoted = (text) => `“${text}”`;
export const number = (value) => value.toLocaleString("en-GB");
export const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export function cross(x, y) {
  const strokes = svg("path", { d: "M-3-3l6 6m0-6l-6 6" });
  return svg("g.cross", at(x, y), svg("circle", { r: 8 }), strokes);
}

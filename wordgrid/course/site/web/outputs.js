// Showing what Python sends for a cell. Only a picture's own HTML is ever read as markup.
import { html, number } from "../../../show/player/web/dom.js";

const NO_CHARTS = "Redrawing a chart needs Jupyter";

// A contextual fragment runs its scripts, which a player needs.
const markup = (text) => document.createRange().createContextualFragment(text);

export const chartNote = () =>
  html("p.note", {}, `${NO_CHARTS}: this is the lesson's stored picture, whatever the code says.`);

// Returns a function that adds one message to `area`. `charts` are the cell's stored pictures.
export function outputsInto(area, charts, askPanel) {
  const unused = [...charts];
  const add = (...nodes) => area.append(html("div.output", {}, nodes));
  const kinds = {
    html: (message) => add(markup(message.html)),
    panel: (message) => add(panelForm(message, askPanel)),
    chart() {
      if (unused.length) add(unused.shift(), chartNote());
      else add(html("p.note", {}, `${NO_CHARTS}, and this cell has no stored picture.`));
    },
    text({ name, text }) {
      if (!area.lastElementChild?.querySelector(`:scope > pre.${name}`)) add(html(`pre.${name}`));
      const pre = area.lastElementChild.firstChild;
      const all = pre.textContent + text;
      // A progress bar goes back to the start of its line.
      pre.textContent = text.includes("\r") ? all.replace(/[^\n]*\r(?=[^\n])/g, "") : all;
    },
  };
  return (message) => kinds[message.kind](message);
}

function control({ value, choices, hint }) {
  if (choices.length) {
    const options = choices.map((each) => html("option", {}, number(each)));
    const node = Object.assign(html("select", {}, options), { selectedIndex: choices.indexOf(value) });
    return [node, () => choices[node.selectedIndex]];
  }
  if (typeof value === "boolean") {
    const node = Object.assign(html("input", { type: "checkbox" }), { checked: value });
    return [node, () => node.checked];
  }
  const node = html("textarea", { rows: 5, placeholder: hint, autocapitalize: "off" }, value);
  return [node, () => node.value];
}

function panelForm({ number, fields, button }, askPanel) {
  const controls = fields.map(control);
  const answer = html("div.answer");
  const show = (message) =>
    answer.replaceChildren(message.html ? markup(message.html) : html("pre", {}, message.text));
  const ask = () => askPanel({ number, values: controls.map(([, read]) => read()), show });
  const labels = controls.map(([node], index) => {
    node.setAttribute("aria-label", fields[index].label);
    if (node.localName !== "textarea") node.addEventListener("change", ask);
    return html("label", {}, fields[index].label, node);
  });
  ask();
  const go = button && html("button.main", { onclick: ask }, button);
  return html("div.panel", {}, html("div.buttons", {}, labels, go), answer);
}

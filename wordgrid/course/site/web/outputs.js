// Showing what Python sends for a cell. Only a picture's own HTML is ever read as markup.
import { html, number } from "../../../show/player/web/dom.js";

const NO_CHART = "Drawing a chart needs Jupyter.";

// A contextual fragment runs its scripts, which a player needs.
const markup = (text) => document.createRange().createContextualFragment(text);

// Clears `area` but for its stored charts, and returns a function that adds one message to it.
export function freshOutputs(area, askPanel) {
  const add = (node) => area.append(html("div.output", {}, node));
  area.replaceChildren(...area.querySelectorAll(".output:has(> .chart)"));
  area.ariaLive = "polite";
  area.closest(".reveal")?.toggleAttribute("open", true);
  const kinds = {
    html: (message) => add(markup(message.html)),
    panel: (message) => add(panelForm(message, askPanel)),
    chart: () => area.querySelector(".chart") ?? add(html("p.note", {}, NO_CHART)),
    text({ name, text }) {
      if (!area.lastElementChild?.querySelector(`:scope > pre.${name}`)) add(html(`pre.${name}`));
      area.lastElementChild.firstChild.append(text);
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

function panelForm({ index, fields, button }, askPanel) {
  const controls = fields.map(control);
  const answer = html("div.answer");
  const show = (message) =>
    answer.replaceChildren(message.html ? markup(message.html) : html("pre", {}, message.text));
  const ask = () => askPanel({ index, values: controls.map(([, read]) => read()), show });
  const labels = controls.map(([node], place) => {
    node.setAttribute("aria-label", fields[place].label);
    if (node.localName !== "textarea") node.addEventListener("change", ask);
    return html("label", {}, fields[place].label, node);
  });
  ask();
  const go = button && html("button.main", { onclick: ask }, button);
  return html("div.panel", {}, html("div.buttons", {}, labels, go), answer);
}

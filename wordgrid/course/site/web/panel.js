// A panel (show/panels/panel.py) in a page: its controls, and below them its latest answer.
import { html, number } from "../../../show/player/web/dom.js";
import style from "./panel.css";

// A slider that is being dragged asks for nothing until it has rested for this many milliseconds.
const REST = 80;
const STALE = "The result below is for the earlier settings.";

// Each gives its node, a function that reads its value, and anything to put after it.
const CONTROLS = {
  slider({ value, choices }) {
    const node = html("input", { type: "range", max: choices.length - 1, value: choices.indexOf(value) });
    const [read, shown] = [() => choices[node.value], html("span.value", { "aria-hidden": "true" })];
    const showValue = () => node.setAttribute("aria-valuetext", (shown.textContent = number(read())));
    node.addEventListener("input", showValue);
    showValue();
    return [node, read, shown];
  },
  menu({ value, choices }) {
    const node = html("select", {}, choices.map((each) => html("option", {}, each)));
    node.selectedIndex = choices.indexOf(value);
    return [node, () => choices[node.selectedIndex]];
  },
  switch({ value }) {
    const node = Object.assign(html("input", { type: "checkbox" }), { checked: value });
    return [node, () => node.checked];
  },
  box({ value, hint }) {
    const typing = { autocapitalize: "off", spellcheck: "false" };
    const node = html("textarea", { rows: 5, placeholder: hint, ...typing }, value);
    return [node, () => node.value];
  },
};

// `askPanel` has Python answer, and `nodeOf` makes a node of one of its messages.
export function panelForm({ index, fields, button }, askPanel, nodeOf) {
  const controls = fields.map((field) => CONTROLS[field.kind](field));
  const values = () => controls.map(([, read]) => read());
  const [answer, notice] = [html("div.answer"), html("p.notice", {}, STALE)];
  const panel = html("div.panel");
  let answered, timer;

  const markIfStale = () => {
    const isStale = Boolean(answered) && answered !== JSON.stringify(values());
    panel.classList.toggle("outdated", isStale);
  };
  const ask = () => {
    const asked = JSON.stringify(values());
    const show = (message) => {
      if (answered && asked !== JSON.stringify(values())) return;
      answer.replaceChildren(nodeOf(message));
      answered = asked;
      markIfStale();
    };
    clearTimeout(timer);
    if (panel.isConnected) askPanel({ index, values: values(), show });
  };
  const askSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(ask, REST);
  };

  const labels = controls.map(([node, , after], place) => {
    const { kind, label } = fields[place];
    node.setAttribute("aria-label", label);
    node.addEventListener("input", markIfStale);
    if (kind !== "box") node.addEventListener("input", askSoon);
    return html(`label.${kind}`, {}, html("span", {}, label), node, after);
  });
  const go = button && html("button.main", { onclick: ask }, button);
  panel.append(html("div.buttons", {}, labels, go), notice, answer);
  queueMicrotask(ask);
  return panel;
}

document.head.append(html("style", {}, style));

// Showing what Python sends for a cell. Only a picture's own HTML is ever read as markup.
import { html } from "../../../show/player/web/dom.js";
import "./chart-element.js";
import { panelForm } from "./panel.js";

// A contextual fragment runs its scripts, which a player needs.
const markup = (text) => document.createRange().createContextualFragment(text);
const answerNode = (message) => (message.html ? markup(message.html) : html("pre", {}, message.text));

// Clears `area`, and returns a function that adds one message to it.
export function freshOutputs(area, askPanel) {
  const add = (node) => area.append(html("div.output", {}, node));
  area.replaceChildren();
  area.ariaLive = "polite";
  area.closest(".reveal")?.toggleAttribute("open", true);
  const kinds = {
    html: (message) => add(markup(message.html)),
    panel: (message) => add(panelForm(message, askPanel, answerNode)),
    text({ name, text }) {
      if (!area.lastElementChild?.querySelector(`:scope > pre.${name}`)) add(html(`pre.${name}`));
      area.lastElementChild.firstChild.append(text);
    },
  };
  return (message) => kinds[message.kind](message);
}

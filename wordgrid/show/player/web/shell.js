// What every player shares: the custom element, its heading and its sentence.
import { html, number } from "./dom.js";

// `mount(data, host)` returns the player's parts, and may return `keys` and a `stop`.
export function define(tag, css, mount) {
  if (customElements.get(tag)) return;
  class Player extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot) return;
      const data = JSON.parse(this.dataset.player);
      const { parts, keys, stop } = mount(data, this);
      const player = html(`div.player.${data.mode}`, {}, heading(this, data.title), parts);
      // A shadow root hides the poster, and keeps the notebook's styles and MathJax out.
      this.attachShadow({ mode: "open" }).append(html("style", {}, css), player);
      this.stop = stop;
      this.setAttribute("role", "group");
      this.setAttribute("aria-label", data.title);
      listen(this, keys);
    }
    disconnectedCallback() {
      this.stop?.();
    }
  }
  customElements.define(tag, Player);
}

function listen(host, keys) {
  // Jupyter keeps Shift+Enter and the like. A plain key must not delete or move a cell.
  const claim = (event) => {
    const plain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
    return host.toggleAttribute("data-lm-suppress-shortcuts", plain);
  };
  claim({});
  host.tabIndex = 0;
  host.addEventListener("keyup", claim);
  host.addEventListener("keydown", (event) => {
    if (!claim(event)) return;
    event.stopPropagation();
    const target = event.composedPath()[0].localName;
    const native = target === "select" || (target === "button" && /^( |Enter)$/.test(event.key));
    if (native || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  });
}

function heading(host, title) {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : host.requestFullscreen();
  const full = button("Full screen", toggle);
  host.addEventListener("fullscreenchange", () => {
    full.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen";
  });
  return html("header", {}, html("b", {}, title), document.fullscreenEnabled && full);
}

export const button = (name, onclick, title = "") => html("button", { onclick, title }, name);

// Not `disabled`, which would throw the keyboard's focus out of the player.
export const enable = (control, on) => control.setAttribute("aria-disabled", !on);

export const counter = (name, value) =>
  html(`span.count.${name}`, {}, `${name} `, html("b", {}, number(value)));

export function narrator() {
  const node = html("div.say", { role: "status" });
  const say = (kind, badge, sentence, ...more) => {
    node.className = `say ${kind}`;
    node.replaceChildren(html("b.badge", {}, badge), html("p", {}, sentence), ...more);
  };
  return [node, say];
}

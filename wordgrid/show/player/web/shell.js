// What every player shares: the custom element, its heading and its sentence.
import { html, number } from "./dom.js";

// `mount(data)` returns the player's `parts` and its remote: `keys`, `page` and perhaps `stop`.
// `page(turn)` is a presenter's clicker, 1 forward and -1 back, and says whether anything moved.
// A player is laid out for a room in full screen, and inside an element with `data-projected`.
export function define(tag, css, mount) {
  if (customElements.get(tag)) return;
  class Player extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot) return;
      const { mode, title } = JSON.parse(this.dataset.player);
      const player = html(`div.player.${mode}`, {}, heading(this, title));
      // A shadow root hides the poster, and keeps the notebook's styles and MathJax out.
      this.attachShadow({ mode: "open" }).append(html("style", {}, css), player);
      this.setAttribute("role", "group");
      this.setAttribute("aria-label", title);
      project(this, player);
      listen(this);
      this.reset();
    }
    disconnectedCallback() {
      this.stop?.();
    }
    reset() {
      this.stop?.();
      const { parts, ...remote } = mount(JSON.parse(this.dataset.player));
      Object.assign(this, remote);
      const player = this.shadowRoot.lastChild;
      player.replaceChildren(player.firstChild, ...parts.filter(Boolean));
    }
    // Returns whether the key means anything to this player.
    press(key) {
      this.keys[key]?.();
      return key in this.keys;
    }
  }
  customElements.define(tag, Player);
}

function project(host, player) {
  const choose = () =>
    player.classList.toggle("projected", host.matches(":fullscreen, [data-projected] *"));
  // The styles keep a picture's labels legible, and need to know how far it has been scaled.
  const measure = () => {
    if (!player.matches(".projected")) return;
    for (const picture of player.querySelectorAll("svg"))
      picture.style.setProperty("--scale", picture.getScreenCTM()?.a || 1);
  };
  choose();
  host.addEventListener("fullscreenchange", choose);
  new ResizeObserver(measure).observe(player);
  new MutationObserver(measure).observe(player, { childList: true, subtree: true });
}

function listen(host) {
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
    const turn = host.matches(":fullscreen") && { PageDown: 1, PageUp: -1 }[event.key];
    if (turn) host.page(turn);
    // Left to the browser, a clicker's keys would scroll the page behind a full screen.
    if (turn || (!native && host.press(event.key))) event.preventDefault();
  });
}

function heading(host, title) {
  const toggle = () =>
    host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen();
  const full = button("Full screen", toggle);
  host.addEventListener("fullscreenchange", () => {
    full.textContent = host.matches(":fullscreen") ? "Leave full screen" : "Full screen";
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

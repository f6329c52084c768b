// One code cell on the page: its editor, its buttons and its outputs.
import { html } from "../../../show/player/web/dom.js";
import { makeEditor } from "./editor.js";
import { freshOutputs } from "./outputs.js";
import { newKey, saveCell, savePlace } from "./saved.js";

export const button = (name, onclick, kind = "") => html(`button.${kind}`, { onclick }, name);

export class Cell {
  // `original` is the lesson's text. A cell of the learner's own has none, and comes `after` one.
  constructor(element, { key, source, original, after, exercise }, lesson, runner) {
    Object.assign(this, { element, key, original, after, exercise, lesson, runner });
    const run = button("Run", () => this.run(), "main");
    this.editor = makeEditor(source, {
      label: exercise ? `Your answer to ${exercise}` : "Python code",
      onChange: () => this.#changed(),
      onRun: () => this.run(),
      onLeave: () => run.focus(),
    });
    this.stop = button("Stop", () => (runner.stop(), run.focus()), "stop");
    this.reset = button("Reset", () => this.#reset());
    this.status = html("span.status", { role: "status" });
    const buttons = html(
      "div.buttons",
      {},
      run,
      this.#helpButtons(),
      original === undefined ? button("Remove", () => this.#remove()) : this.reset,
      this.stop,
      button("Add a cell", () => this.#addAfter(), "add"),
      this.status,
    );
    element.querySelector(".highlight").replaceWith(this.editor.dom, buttons);
    this.#showReset();
    this.setIdle();
  }

  get source() {
    return this.editor.state.doc.toString();
  }

  set source(insert) {
    const changes = { from: 0, to: this.editor.state.doc.length, insert };
    if (insert !== this.source) this.editor.dispatch({ changes });
  }

  get edited() {
    return this.source !== this.original;
  }

  // Takes text that is saved already. Saving it again could undo another tab's next keystroke.
  follow(source) {
    this.following = true;
    this.source = source;
    this.following = false;
  }

  run() {
    this.element.querySelector(".solution")?.toggleAttribute("hidden", true);
    this.runner.run(this);
    savePlace(this.lesson, this.after ?? this.key);
  }

  setBusy(text) {
    this.status.textContent = text;
    this.stop.hidden = false;
    this.element.ariaBusy = "true";
  }

  // `trouble` is an earlier cell whose failure may explain this one's.
  setIdle(text = "", trouble = null) {
    this.status.textContent = text;
    if (trouble) {
      const link = html("a", { href: `#${trouble.key}` }, "An earlier cell");
      this.status.append(link, " failed or did not finish, so what it makes may be missing.");
    }
    this.stop.hidden = true;
    this.element.ariaBusy = "false";
  }

  // Clears the outputs, and returns the function that shows new ones.
  freshOutputs() {
    return freshOutputs(this.element.querySelector(".outputs"), (panel) => this.runner.run(this, panel));
  }

  #changed() {
    this.beforeReset = null;
    this.#showReset();
    if (this.following) return;
    const { key, lesson, after, source } = this;
    saveCell(key, this.edited ? { lesson, after, source } : null);
    savePlace(lesson, after ?? key);
  }

  #showReset() {
    this.reset.textContent = this.beforeReset ? "Undo reset" : "Reset";
    this.reset.hidden = !(this.edited || this.beforeReset || this.exercise);
  }

  #reset() {
    const [wanted, before] = [this.beforeReset ?? this.original, this.edited && this.source];
    this.source = wanted;
    this.beforeReset = before || null;
    this.#showReset();
  }

  #remove() {
    if (!this.source.trim() || confirm("Remove this cell and its code?")) saveCell(this.key, null);
  }

  #addAfter() {
    const key = newKey(this.after && this.key);
    saveCell(key, { lesson: this.lesson, after: this.after ?? this.key, source: "" });
    document.getElementById(key).querySelector(".cm-content").focus();
  }

  #helpButtons() {
    const hints = [...this.element.querySelectorAll(".hint")];
    const solution = this.element.querySelector(".solution");
    const nextHint = () => {
      const next = hints.find((hint) => hint.hidden);
      for (const hint of next ? [next] : hints) hint.hidden = !next;
    };
    return [
      hints.length > 0 && button("Hint", nextHint),
      solution && button("Solution", () => solution.toggleAttribute("hidden")),
    ];
  }
}

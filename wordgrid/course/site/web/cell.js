// One code cell on the page: its editor, its buttons and its outputs.
import { html } from "../../../show/player/web/dom.js";
import { strays } from "./course.js";
import { makeEditor } from "./editor.js";
import { freshOutputs } from "./outputs.js";
import { newKey, saveCell, savePlace, workIsUnstored } from "./saved.js";

export const button = (name, onclick, kind = "") => html(`button.${kind}`, { onclick }, name);

const STALE = {
  stored: "This is the lesson's result, not yours: you changed this cell or one that it uses. Run it.",
  run: "This result is out of date: this cell has changed, or one that it uses. Run it again.",
};

export class Cell {
  // `original` is the lesson's text. A cell of the learner's own has none, and comes `after` one.
  // `storedBasis` is the code that gave the outputs with which the page came.
  constructor(element, { key, source, original, after, exercise }, lesson, runner, storedBasis) {
    Object.assign(this, { element, key, original, after, exercise, lesson, runner });
    this.outputs = element.querySelector(".outputs");
    this.shown = this.stored = { basis: storedBasis, nodes: [...this.outputs.children] };
    this.stale = html("p.stale", { hidden: "" });
    this.outputs.before(this.stale);
    this.help = this.#helpButtons();
    const run = button("Run", () => this.run(), "main");
    this.editor = makeEditor(source, {
      label: exercise ? `Your answer to ${exercise}` : "Python code",
      onChange: () => this.#changed(),
      onRun: () => this.run(),
      onLeave: () => run.focus(),
    });
    this.stop = button("Stop", () => (runner.stop(), run.focus()), "stop");
    this.reset = button("Reset", () => this.#reset());
    this.undo = button("Undo reset", () => this.#undoReset());
    this.status = html("span.status", { role: "status" });
    this.buttons = html(
      "div.buttons",
      {},
      run,
      this.help,
      original === undefined ? button("Remove", () => this.#remove()) : this.reset,
      this.undo,
      this.stop,
      button("Add a cell", () => this.#addAfter(), "add"),
      this.status,
    );
    element.querySelector(".highlight").replaceWith(this.editor.dom);
    (element.querySelector(":scope > .code") ?? this.editor.dom).after(this.buttons);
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

  // Called whenever any cell changes, with what names.js finds.
  depend({ basis, changes, changesAnyName }) {
    Object.assign(this, { basis, changes, changesAnyName });
    // A variation's starter brings its own check line, which may be pasted over too.
    this.lastCheck = this.source.match(/^check\(.*\)$/m)?.[0] ?? this.lastCheck;
    this.#markIfStale();
    this.undo.hidden = !this.#replacedByReset();
    this.reset.hidden = !(this.edited || (this.exercise && this.undo.hidden));
  }

  run() {
    this.element.querySelector(".solution")?.toggleAttribute("hidden", true);
    this.runner.run(this);
    this.buttons.scrollIntoView({ block: "nearest" });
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
    this.#markIfStale();
  }

  // Clears the outputs, and returns the function that shows those that `basis` gives.
  freshOutputs(basis) {
    const show = freshOutputs(this.outputs, (panel) => this.runner.run(this, panel));
    this.shown = { basis };
    this.#markIfStale();
    return show;
  }

  #markIfStale() {
    this.stale.hidden = this.shown.basis === this.basis || !this.outputs.querySelector(".output");
    this.stale.textContent = this.shown === this.stored ? STALE.stored : STALE.run;
  }

  #changed() {
    if (this.following) return;
    const { key, lesson, after, source } = this;
    saveCell(key, this.edited ? { lesson, after, source } : null);
    savePlace(lesson, after ?? key);
  }

  // The latest, as the keys are in that order.
  #replacedByReset() {
    return strays().find(({ resetFrom }) => resetFrom === this.key);
  }

  // Nothing that a button replaces is lost: it is listed at the top of the lesson.
  #replaceWith(text) {
    const { key, lesson, source, original } = this;
    const bare = (code) => code.replace(/\s+$/gm, ""); // a stray space or line is not work
    if (bare(source) !== bare(original)) saveCell(newKey(), { lesson, source, resetFrom: key });
    if (this.runner.current?.cell === this) this.runner.stop();
    this.source = text;
  }

  #reset() {
    this.#replaceWith(this.original);
    this.shown = this.stored;
    this.outputs.replaceChildren(...this.stored.nodes);
    this.#markIfStale();
    if (this.reset.hidden) this.undo.focus();
  }

  #undoReset() {
    const { key, source } = this.#replacedByReset();
    this.#replaceWith(source);
    if (!workIsUnstored()) saveCell(key, null);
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
    const nextHint = ({ target }) => {
      hints.find(({ hidden }) => hidden)?.toggleAttribute("hidden", false);
      target.ariaDisabled = String(!hints.at(-1).hidden);
    };
    return [
      hints.length > 0 && button("Hint", nextHint),
      solution && button("Solution", () => solution.toggleAttribute("hidden")),
    ].filter(Boolean);
  }
}

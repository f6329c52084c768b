// Running cells in turn, each after the earlier ones whose effects this Python lacks.
import { Python, START_ENDED_THE_TAB } from "./python.js";
import { passes, savePasses } from "./saved.js";

// How long an earlier cell may hold up the one that was asked for, in milliseconds.
const PATIENCE = { edited: 10_000, unedited: 60_000 };
const ENDINGS = {
  stop: "Stopped. Your code is safe, and the next Run starts Python afresh.",
  crash: "Python ended, perhaps from endless recursion or lack of memory. The next Run starts it afresh.",
  hang: "This did not finish, so it was stopped. The next Run starts Python afresh.",
};

export class Runner {
  #python;
  #waiting = [];
  // Cells that ended a Python, with the text that did it. They run again only when asked.
  #runaways = new Map();
  #failed = new Set();
  // Texts that have overflowed the browser's stack.
  #shallow = new Set();

  // `inOrder()` gives the page's cells. `onStart` is told whether each Python could start.
  constructor(inOrder, onStart) {
    Object.assign(this, { inOrder, onStart });
    if (START_ENDED_THE_TAB) onStart(false);
    else this.#startPython();
  }

  #startPython() {
    const python = (this.#python = new Python());
    python.started.then(() => this.onStart(python.ready));
  }

  // `panel` asks one of the cell's panels for an answer, in place of running the cell again.
  run(cell, panel) {
    const { current } = this;
    if (current?.cell === cell && current.source !== cell.source) this.stop();
    const repeats = (task) => task.cell === cell && task.panel?.index === panel?.index;
    if (!panel && this.current && repeats(this.current)) return;
    this.#waiting = [...this.#waiting.filter((task) => !repeats(task)), { cell, panel }];
    cell.setBusy("Waiting…");
    this.#next();
  }

  stop() {
    for (const task of [this.current, ...this.#waiting.splice(0)].filter(Boolean)) {
      task.stopped = true;
      task.cell.setIdle(ENDINGS.stop);
    }
    this.current = null;
    if (this.#python?.working) this.#python.end("stop");
  }

  async #next() {
    if (this.current || !this.#waiting.length) return;
    const task = (this.current = this.#waiting.shift());
    task.source = task.cell.source;
    let ending;
    while (!task.stopped && !ending) ending = await this.#attempt(task);
    if (task.stopped) return;
    this.current = null;
    if (!this.#waiting.some(({ cell }) => cell === task.cell)) task.cell.setIdle(...ending);
    this.#next();
  }

  // Returns what to tell the learner, or nothing if the task should be tried again.
  async #attempt(task) {
    const { cell, panel } = task;
    if (!this.#python || this.#python.death) this.#startPython();
    const python = this.#python;
    if (!python.ready) cell.setBusy("Starting Python…");
    await python.started;
    if (task.stopped) return;
    if (!python.ready) return [`Python could not start in this browser: ${python.death.why}`];

    const [cells, { basis }] = [this.inOrder(), cell];
    const earlier = cells.slice(0, Math.max(0, cells.indexOf(cell)));
    for (const other of panel && !python.ran.has(cell.key) ? [...earlier, cell] : earlier) {
      if (this.#isInForce(other, cell) || this.#ranAway(other)) continue;
      cell.setBusy("Running the earlier cells…");
      const patience = other.edited ? PATIENCE.edited : PATIENCE.unedited;
      const timer = setTimeout(() => python.end("hang"), patience);
      const { died } = await this.#execute(other, { quiet: true }, () => {});
      clearTimeout(timer);
      if (died || task.stopped) return;
    }

    cell.setBusy("Running…");
    const show = panel ? panel.show : cell.freshOutputs(basis);
    const asked = panel && { index: panel.index, values: panel.values };
    const reply = await this.#execute(cell, { panel: asked, death: task.death }, show);
    if (!reply.died) {
      const matters = (other) => reply.failed || (other.edited && !other.exercise);
      const broke = (other) => this.#failed.has(other) || this.#ranAway(other);
      return ["", earlier.filter(matters).findLast(broke)];
    }
    // A second run can say what went wrong: the checker reports the job that died, and a lower
    // limit turns an overflow of the browser's stack into a RecursionError.
    const overflowed = /stack|recursion/i.test(reply.why);
    if (reply.job && !task.death) task.death = { ...reply.job, error: reply.died };
    else if (overflowed && !this.#shallow.has(task.source)) this.#shallow.add(task.source);
    else return [ENDINGS[reply.died]];
  }

  async #execute(cell, more, onOutput) {
    const [python, began] = [this.#python, Date.now()];
    const { key, source, original, edited, exercise, basis, changes } = cell;
    const help = exercise ? { [exercise]: cell.help.map(({ textContent }) => textContent) } : {};
    const usual = { key, source, original, help, quiet: false, shallow: this.#shallow.has(source) };
    const state = { lastCheck: cell.lastCheck, passed: [...passes()], forget: this.#namesLeftOver() };
    python.working = true;
    const reply = await python.ask({ ...usual, ...state, ...more }, onOutput);
    python.working = false;
    if (reply.died) {
      // The lesson's own cell is not to blame if Stop only happened to fall on it.
      const guilty = edited || Date.now() - began > 3000 || reply.died !== "stop";
      if (guilty && !more.panel) this.#runaways.set(cell, source);
      if (this.#python === python) this.#startPython();
    } else if (!more.panel) {
      python.ran.set(key, basis);
      for (const name of changes) python.setBy.set(name, cell);
      python.overwritten.delete(cell);
      if (cell.changesAnyName) for (const later of this.#below(cell)) python.overwritten.add(later);
      this.#runaways.delete(cell);
      this.#failed[reply.failed ? "add" : "delete"](cell);
      savePasses(reply.passed);
    }
    return reply;
  }

  // Has `other` run as it now stands, with nothing of it undone by a cell above it or below `cell`?
  #isInForce(other, cell) {
    const [{ overwritten, setBy }, cells] = [this.#python, this.inOrder()];
    const between = cells.slice(cells.indexOf(other), cells.indexOf(cell) + 1);
    const stands = (name) => between.includes(setBy.get(name)) && this.#hasRun(setBy.get(name));
    return this.#hasRun(other) && !overwritten.has(other) && [...other.changes].every(stands);
  }

  #hasRun(cell) {
    return this.#python.ran.get(cell.key) === cell.basis;
  }

  // What was set or changed by code that has since been edited or deleted. Python is to forget it.
  #namesLeftOver() {
    const [{ setBy }, cells] = [this.#python, this.inOrder()];
    const isGone = ([, cell]) => !cells.includes(cell) || !this.#hasRun(cell);
    const names = [...setBy].filter(isGone).map(([name]) => name);
    names.forEach((name) => setBy.delete(name));
    return names;
  }

  #below(cell) {
    const cells = this.inOrder();
    return cells.slice(cells.indexOf(cell) + 1);
  }

  #ranAway(cell) {
    return this.#runaways.get(cell) === cell.source;
  }
}

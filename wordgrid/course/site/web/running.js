// Running cells in turn, each after the earlier ones that this Python has not yet run.
import { Python } from "./python.js";
import { passes, savePasses } from "./saved.js";

// How long an earlier cell may hold up the one that was asked for, in milliseconds.
const PATIENCE = { edited: 10_000, unedited: 60_000 };
const ENDINGS = {
  stop: "Stopped. Your code is safe, and the next Run starts Python afresh.",
  crash: "Python ended, perhaps from endless recursion or lack of memory. The next Run starts it afresh.",
  hang: "This did not finish, so it was stopped. The next Run starts Python afresh.",
};

export class Runner {
  #python = new Python();
  #waiting = [];
  // Cells that ended a Python, with the text that did it. They run again only when asked.
  #runaways = new Map();
  #failed = new Set();
  // Texts that have overflowed the browser's stack.
  #shallow = new Set();

  constructor(earlierThan) {
    this.earlierThan = earlierThan;
  }

  // `panel` asks one of the cell's panels for an answer, in place of running the cell again.
  run(cell, panel) {
    const { current } = this;
    if (current?.cell === cell && current.source !== cell.source) this.stop();
    const repeats = (task) => task.cell === cell && Boolean(task.panel) === Boolean(panel);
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
    if (this.#python.working) this.#python.end("stop");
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
    if (this.#python.death) this.#python = new Python();
    const python = this.#python;
    if (!python.ready) cell.setBusy("Starting Python…");
    await python.started;
    if (task.stopped) return;
    if (!python.ready) return [`Python could not start in this browser: ${python.death.why}`];

    const earlier = this.earlierThan(cell);
    for (const other of panel && !python.ran.has(cell.key) ? [...earlier, cell] : earlier) {
      if (python.ran.get(other.key) === other.source || this.#ranAway(other)) continue;
      cell.setBusy("Running the earlier cells…");
      const patience = other.edited ? PATIENCE.edited : PATIENCE.unedited;
      const timer = setTimeout(() => python.end("hang"), patience);
      const { died } = await this.#execute(other, { quiet: true }, () => {});
      clearTimeout(timer);
      if (died || task.stopped) return;
    }

    cell.setBusy("Running…");
    const show = panel ? panel.show : cell.freshOutputs();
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
    const [python, { key, source, edited }, began] = [this.#python, cell, Date.now()];
    const usual = { key, source, edited, quiet: false, shallow: this.#shallow.has(source) };
    python.working = true;
    const reply = await python.ask({ ...usual, passed: [...passes()], ...more }, onOutput);
    python.working = false;
    if (reply.died) {
      // The lesson's own cell is not to blame if Stop only happened to fall on it.
      const guilty = edited || Date.now() - began > 3000 || reply.died !== "stop";
      if (guilty && !more.panel) this.#runaways.set(cell, source);
      if (this.#python === python) this.#python = new Python();
    } else if (!more.panel) {
      python.ran.set(key, source);
      this.#runaways.delete(cell);
      this.#failed[reply.failed ? "add" : "delete"](cell);
      savePasses(reply.passed);
    }
    return reply;
  }

  #ranAway(cell) {
    return this.#runaways.get(cell) === cell.source;
  }
}

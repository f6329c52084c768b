// One Python in a worker. A static host cannot interrupt it, so stopping it means ending it.

// A check that says nothing for this many milliseconds is stuck in one call into C.
const LONGEST_SILENCE = 7000;
const LONGEST_START = 90_000;
const RUNTIME = document.currentScript.src.replace(/live\.js(?=[^/]*$)/, "python.js");

let runtime;
function loadRuntime() {
  runtime ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: RUNTIME });
    script.onload = () => resolve(window.wordgridPython);
    script.onerror = () => {
      runtime = null;
      reject(new Error("python.js could not be loaded from beside this page"));
    };
    document.head.append(script);
  });
  return runtime;
}

// On some iPhones, starting Python ends the whole tab, which then loads again. Only that leaves
// this note behind.
const STARTING = "wordgrid/starting";
function noteStarting(isStarting) {
  try {
    const wasStarting = STARTING in sessionStorage;
    if (isStarting) sessionStorage[STARTING] = "1";
    else delete sessionStorage[STARTING];
    return wasStarting;
  } catch {
    return false;
  }
}
export const START_ENDED_THE_TAB = noteStarting(false);
addEventListener("pagehide", () => noteStarting(false));

export class Python {
  // The basis that each cell had when it ran here, by key; and the cell that last changed each name.
  ran = new Map();
  setBy = new Map();
  // Cells whose names an `import *` above them may since have replaced.
  overwritten = new Set();

  constructor() {
    const fail = (error) => this.end("crash", error.message);
    this.started = this.#start().catch(fail).finally(() => noteStarting(false));
  }

  async #start() {
    noteStarting(true);
    const { worker, assets } = await loadRuntime();
    const address = `data:text/javascript,${encodeURIComponent(worker)}`;
    this.worker = new Worker(address, { type: "module" });
    this.worker.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.worker.onerror = (event) => this.end("crash", event.message);
    this.watchdog = setTimeout(() => this.end("hang", "it took too long"), LONGEST_START);
    await this.#post(assets);
    this.ready = !this.death;
  }

  // Resolves to the last reply, or to `death` if Python ended first.
  ask(request, onOutput) {
    this.onOutput = onOutput;
    return this.#post(JSON.stringify(request));
  }

  // `died` is "stop", "hang" or "crash". `job` says where, if it was inside a check.
  end(died, why = "") {
    this.death ??= { died, why, job: this.job };
    this.worker?.terminate();
    this.#finish(this.death);
  }

  #post(message) {
    if (this.death) return this.death;
    this.worker.postMessage(message);
    return new Promise((resolve) => (this.resolve = resolve));
  }

  #finish(reply) {
    clearTimeout(this.watchdog);
    this.resolve?.(reply);
  }

  #receive(reply) {
    if (this.death) return;
    if (reply.died) return this.end(reply.died, reply.why);
    if (reply.kind === "done") return this.#finish(reply);
    if (reply.kind !== "job") return this.onOutput(reply);
    clearTimeout(this.watchdog);
    this.job = reply.job === null ? null : reply;
    if (this.job) this.watchdog = setTimeout(() => this.end("hang"), LONGEST_SILENCE);
  }
}

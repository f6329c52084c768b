// The player for a tree of calls.
import { codeView } from "./code.js";
import { html } from "./dom.js";
import { readBoxes, readMoments } from "./moments.js";
import { counter, narrator } from "./shell.js";
import { story } from "./story.js";
import { transport } from "./transport.js";
import { treeView } from "./tree.js";
import { waitingView } from "./waiting.js";

export function mount(data) {
  const boxes = readBoxes(data.boxes);
  const frames = readMoments(boxes, data.events);
  const last = frames.length - 1;
  const [tree, showTree, boxesInView] = treeView(boxes[0], data.marks, visit);
  const [waiting, showWaiting] = waitingView(frames);
  const [code, light] = codeView(data.source);
  const [status, say] = narrator();
  const counts = html("span");
  let current;

  function draw(index) {
    const frame = (current = frames[index]);
    const [tone, badge, sentence] = story(frame, data);
    showTree(index, frame.box);
    showWaiting(frame);
    light(frame.line, tone);
    say(tone, badge, sentence);
    const names = ["calls", "repeats", "collected"].filter((name) => frames[0][name]);
    counts.replaceChildren(...names.map((name) => counter(name, frame[name])));
  }

  function visit(box) {
    remote.stop();
    if (box) go(box.since.seen);
  }

  // The keyboard's way to a box. A group begins with its first call, so it is passed over.
  const visitNext = (turn) => () => {
    const inView = boxesInView().filter((box) => box.state || !box.children.length);
    visit(inView[inView.indexOf(current.box) + turn]);
  };

  function skip(index) {
    let { box } = frames[index];
    if (!box) return undefined;
    while (box && !(box.since.return > index)) box = box.parent;
    return box?.since.return ?? last;
  }

  const finds = frames.flatMap(({ kind }, index) => (kind === "collect" ? [index] : []));
  const { start, source, showsState } = data;
  const { controls, remote, go } = transport({ last, start, finds, draw, status, skip });
  Object.assign(remote.keys, { n: visitNext(1), p: visitNext(-1) });
  const entries = data.key.map((entry) => html("h4", {}, entry));
  const key = html("div.row.key", {}, counts, entries);
  const program = showsState && html("div.program", {}, source && code, waiting);
  return { parts: [tree, program, key, status, controls], ...remote };
}

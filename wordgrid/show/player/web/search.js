// The step-through player. A guide, from naive.js or guided.js, supplies what the solver follows.
import { boardView, place, tileAt } from "./board.js";
import { codeView } from "./code.js";
import { html, plural, quoted } from "./dom.js";
import { readFrames, visitsOf } from "./frames.js";
import { makeQuiz } from "./quiz.js";
import { counter, narrator } from "./shell.js";
import { transport } from "./transport.js";
import { wordChips } from "./words.js";

const BADGES = {
  ready: "Ready",
  begin: "New word",
  blocked: "Blocked",
  prune: "Prune",
  step: "Step",
  find: "Found",
  back: "Unmark",
  trim: "Trim",
  end: "Done",
  cut: "Cut",
};
const MOST_CALLS = 4;

export function searchPlayer(data, makeGuide) {
  const { board, cut, start } = data;
  const frames = readFrames(board, data.events, cut);
  const guide = makeGuide(data, frames);
  const [code, light] = codeView(data.source);
  const [status, say] = narrator();
  const [boardPane, guidePane] = [html("div.board"), html("div.guide")];
  const counts = html("div.row.counts");
  const words = html("div.row.words");
  const stack = html("div.row.stack");
  const quiz = data.predict ? makeQuiz(board, frames, guide, (index) => go(index)) : undefined;

  function sentence(frame) {
    const { kind, cell, spelled } = frame;
    const tile = tileAt(board, cell);
    if (kind === "blocked") return `The ${tile} is already in the path. That is not a visit.`;
    if (kind === "back") {
      const to = spelled ? `go back to ${quoted(spelled)}` : "the path is empty again";
      return `Nothing is left to try from the ${tile}. Unmark it, and ${to}.`;
    }

    const result = `${plural(visitsOf(frame), "visit")} found ${plural(frame.found.length, "word")}.`;
    if (kind === "cut") return `The trace was cut here, but the search goes on. So far, ${result}`;
    return kind === "end" ? `${guide.sentence(frame)} ${result}` : guide.sentence(frame);
  }

  // One call for each tile of the path, and one for a tile that is being tested or left.
  function calls(frame) {
    const { kind, path, cell } = frame;
    const cells = cell === undefined || kind === "step" ? path : [...path, cell];
    let before = "";
    return cells.map((each) => {
      const call = `explore(${place(board, each)}, ${guide.argument(before, frame)})`;
      before += board.tiles[each];
      return call;
    });
  }

  let open = [];
  new ResizeObserver(drawStack).observe(boardPane);

  function drawStack() {
    // Fewer whole calls say more than many clipped ones.
    for (let most = MOST_CALLS; most; most--) {
      const hidden = open.length > most ? ` (top ${most} of ${open.length})` : "";
      const shown = open.slice(-most).map((call) => html("code", {}, call));
      stack.replaceChildren(html("h4", {}, `call stack${hidden}`), ...shown);
      if (shown.every((call) => call.scrollWidth <= call.clientWidth)) break;
    }
  }

  function draw(index, asking) {
    const question = asking && quiz.question(index + 1);
    const frame = question ? question.frame : frames[index];
    const { kind } = frame;
    const hasFocus = status.getRootNode().host?.matches(":focus-within");
    const wasVoting = status.matches(":focus-within");

    boardPane.replaceChildren(boardView(board, frame));
    guidePane.replaceChildren(guide.view(frame));
    words.replaceChildren(...wordChips(data.words, data.total, frame.found));
    counts.replaceChildren(
      counter("visits", visitsOf(frame)),
      counter("steps", frame.steps),
      counter("prunes", frame.prunes),
      quiz?.score() ?? "",
      cut ? html("h4", {}, `cut after ${plural(frames.length - 2, "event")}`) : "",
    );
    open = calls(frame);
    drawStack();
    light(data.lines[kind], kind);
    if (question) say("ask", "Predict", question.text, ...question.buttons);
    else say(kind, BADGES[kind], [...(quiz?.verdict(index) ?? []), sentence(frame)]);
    // The focus goes to each question, and from there to Next, so that it never leaves the player.
    if (question && hasFocus) question.buttons[0].focus({ preventScroll: true });
    else if (wasVoting) next.focus({ preventScroll: true });
  }

  function skip(index) {
    const depth = frames[index].path.length;
    if (!depth || index === last) return undefined;
    const end = frames.findIndex((frame, later) => later > index && frame.path.length < depth);
    return end < 0 ? last : end;
  }

  const finds = frames.flatMap((frame, index) => (frame.isNew ? [index] : []));
  const last = frames.length - 1;
  const { controls, remote, go, next } = transport({ last, start, finds, draw, status, skip, quiz });
  const vote = (choice) => () => status.querySelectorAll("button")[choice]?.click();
  if (quiz) Object.assign(remote.keys, { 1: vote(0), 2: vote(1) });
  const program = data.source ? [code, stack] : [];
  return { parts: [boardPane, guidePane, counts, words, ...program, status, controls], ...remote };
}

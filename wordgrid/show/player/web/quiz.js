// Predict mode: a question before each visit, and a score.
import { html } from "./dom.js";
import { isVisit } from "./frames.js";

// Questions go by the index of the frame that they hold back. `answered(index)` shows it.
export function quiz(frames, guide, answered) {
  const results = new Map();
  let choose = [];

  function pose(index) {
    const { kind, cell } = frames[index];
    if (!isVisit(frames[index])) return guide.extraQuestion?.(index);
    return {
      frame: { ...frames[index - 1], kind: "ask", cell },
      text: `${guide.situation(frames[index - 1], cell)} Step or prune?`,
      choices: ["Step", "Prune"],
      answer: kind === "step" ? 0 : 1,
    };
  }

  function question(index) {
    const posed = pose(index);
    choose = posed.choices.map((_, choice) => () => {
      results.set(index, choice === posed.answer);
      answered(index);
    });
    const buttons = posed.choices.map((name, choice) => {
      const key = `${choice + 1}`;
      const attributes = { onclick: choose[choice], "aria-keyshortcuts": key };
      return html("button.main", attributes, name, html("kbd", { "aria-hidden": true }, key));
    });
    return { ...posed, buttons };
  }

  // Called for every frame that is not a question, which also withdraws the last one asked.
  function verdict(index) {
    choose = [];
    const mark = results.get(index) ? "✓ Right. " : "✗ Not quite. ";
    return [results.has(index) && html("b", {}, mark), pose(index)?.why];
  }

  function score() {
    const right = [...results.values()].filter(Boolean).length;
    return html("span.count.score", {}, "score ", html("b", {}, `${right} of ${results.size}`));
  }

  const asks = (index) => index < frames.length && !results.has(index) && Boolean(pose(index));
  return {
    asks,
    question,
    verdict,
    score,
    forget: () => results.clear(),
    keys: { 1: () => choose[0]?.(), 2: () => choose[1]?.() },
  };
}

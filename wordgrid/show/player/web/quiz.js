// Predict mode: a question before each visit, and a score.
import { tileAt } from "./board.js";
import { html } from "./dom.js";
import { isVisit } from "./frames.js";
import { counter } from "./shell.js";

// Questions go by the index of the frame that they hold back. `answered(index)` shows it.
export function makeQuiz(board, frames, guide, answered) {
  const results = new Map();

  function pose(index) {
    const { kind, cell } = frames[index];
    if (!isVisit(frames[index])) return guide.extraQuestion?.(index);
    return {
      frame: { ...frames[index - 1], kind: "ask", cell },
      text: `${guide.situation(frames[index - 1])} Next is the ${tileAt(board, cell)}. Step or prune?`,
      choices: ["Step", "Prune"],
      answer: kind === "step" ? 0 : 1,
    };
  }

  function question(index) {
    const posed = pose(index);
    const buttons = posed.choices.map((name, choice) => {
      const onclick = () => {
        results.set(index, choice === posed.answer);
        answered(index);
      };
      const key = html("kbd", { "aria-hidden": true }, choice + 1);
      return html("button.main", { onclick, "aria-keyshortcuts": choice + 1 }, name, key);
    });
    return { ...posed, buttons };
  }

  function verdict(index) {
    const mark = results.get(index) ? "✓ Right. " : "✗ Not quite. ";
    return [results.has(index) && html("b", {}, mark), pose(index)?.why];
  }

  function score() {
    const right = [...results.values()].filter(Boolean).length;
    return counter("score", `${right} of ${results.size}`);
  }

  const asks = (index) => index < frames.length && !results.has(index) && Boolean(pose(index));
  return { asks, question, verdict, score, forget: () => results.clear() };
}

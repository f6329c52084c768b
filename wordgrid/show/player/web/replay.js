// The walk of a learner's own code, as the checker recorded it.
import { boardView } from "./board.js";
import { codeView } from "./code.js";
import { html, number, plural } from "./dom.js";
import { narrator } from "./shell.js";
import { transport } from "./transport.js";

export function mount({ board, words, moments, sentences, source, cut }) {
  const [status, say] = narrator();
  const [code, light] = codeView(source);
  const [boardPane, key] = [html("div.board"), html("h4")];
  const last = moments.length - 1;

  function draw(index) {
    const [path, cell, line, sentence, marked] = moments[index];
    const testing = cell === null ? {} : { cell, kind: "ask" };
    boardPane.replaceChildren(boardView(board, { path, marked, ...testing }), key);
    key.textContent = marked.length ? `● ${plural(marked.length, "tile")} marked` : "";
    light(line, "step");
    const ending =
      cut && index === last ? " The recording was cut here, but the code went on." : "";
    say("", `${number(index + 1)} of ${number(last + 1)}`, sentences[sentence] + ending);
  }

  const { controls, remote } = transport({ last, draw, status });
  const parts = [boardPane, source && code, html("div.row", {}, words), status, controls];
  return { parts, ...remote };
}

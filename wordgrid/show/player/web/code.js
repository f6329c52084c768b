// Python source with its current line lit.
import { html } from "./dom.js";

const TOKENS = /("[^"]*"|'[^']*'|#.*|\b(?:def|if|elif|else|for|while|in|is|not|and|or|return)\b)/;

function sourceLine(line) {
  const text = line.trimStart();
  const pieces = text.split(TOKENS).map((piece, index) => {
    const plain = index % 2 === 0 || /^["']/.test(piece);
    return plain ? piece : html(piece.startsWith("#") ? "i" : "b", {}, piece);
  });
  // Indents are drawn narrow, which leaves the width to the code.
  return html("div", { style: `--indent:${line.length - text.length}` }, pieces);
}

// Returns the pane, and a function that lights a line, counted from 1.
export function codeView(source) {
  const lines = source.split("\n").map(sourceLine);
  const pane = html("div.code", { tabindex: 0, role: "group", "aria-label": "Code" }, lines);
  let lit;
  function reveal() {
    if (lit) pane.scrollTop = lit.offsetTop - pane.clientHeight / 2;
  }
  new ResizeObserver(reveal).observe(pane);
  function light(line, kind) {
    lit?.removeAttribute("aria-current");
    lit = lines[line - 1];
    lit?.setAttribute("aria-current", "step");
    pane.className = `code ${kind}`;
    reveal();
  }
  return [pane, light];
}

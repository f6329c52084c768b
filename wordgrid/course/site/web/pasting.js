// Code from a web page, a word processor or a phone has characters that Python refuses, and that
// look just like the right ones.

// Strings and comments may hold anything, so they are matched only to be passed over.
const KEPT = /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const CURLY = /[“”„]{3}[^]*?[“”]{3}|[“”„][^“”\n]*[“”]?|[‘’](?:.*?[‘’](?!\w))?/;
const ODD = /[\p{Zs}\p{Cf}\u2028–−]/u;
const PIECE = new RegExp(`(${KEPT.source})|(${CURLY.source})|${ODD.source}`, "gu");
const INDENT = /^[\t\p{Zs}]+/gmu;

function plain(piece, kept, curly) {
  if (kept) return piece;
  if (curly) return /^[‘’]/.test(piece) ? piece.replace(/[‘’]/g, "'") : piece.replace(/[“”„]/g, '"');
  if (/\p{Cf}/u.test(piece)) return "";
  return { "\u2028": "\n", "–": "-", "−": "-" }[piece] ?? " ";
}

export const asPython = (text) =>
  text.replace(PIECE, plain).replace(INDENT, (indent) => " ".repeat(widthOf(indent)));

const widthOf = (indent) => [...indent].reduce((at, each) => at + (each === "\t" ? 4 - (at % 4) : 1), 0);

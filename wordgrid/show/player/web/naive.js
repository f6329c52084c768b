// The player for the naive solver, which follows one word at a time.
import { place } from "./board.js";
import { html, letters, number, plural, quoted, visible } from "./dom.js";
import { visitsOf } from "./frames.js";
import { searchPlayer } from "./search.js";

const MOST_ROWS = 6;

const row = (kind, text, cost) => html(`div.turn.${kind}`, {}, html("span", {}, text), cost);

function wordGuide({ board, turns, total }, frames) {
  const begins = frames.filter((frame) => frame.kind === "begin");

  function sentence({ kind, cell, spelled, turn, found }) {
    const [word, tile] = [turns[turn], quoted(board.tiles[cell])];
    if (kind === "ready") {
      return `Look for ${total === 1 ? quoted(turns[0]) : `${plural(total, "word")}, one at a time`}. Press Next.`;
    }
    const missed = (past) =>
      past >= 0 && !found.includes(turns[past]) ? `${quoted(turns[past])} is not on the board.` : "";
    if (kind === "end") return missed(turn) || "The search is over.";
    if (kind === "begin") {
      const next = `Look for ${quoted(word)}, with an empty path and from the first tile.`;
      return `${missed(turn - 1)} ${next}`.trim();
    }
    if (kind === "find") return `The path spells ${quoted(word)}. Every call returns True.`;
    if (kind === "step")
      return `${tile} fits. Mark ${place(board, cell)}: the path spells ${quoted(spelled)}.`;
    const rest = word.slice(spelled.length);
    const need = quoted(letters(rest).slice(0, letters(board.tiles[cell]).length).join(""));
    return `${quoted(word)} needs ${need} ${spelled ? "next" : "first"}, but ${place(board, cell)} holds ${tile}.`;
  }

  function progress({ kind, spelled, turn }) {
    const done = letters(spelled).length;
    const now = kind === "prune" ? "now prune" : "now";
    const state = (index) =>
      index < done ? (kind === "find" ? "find" : "step") : index === done ? now : "";
    return html(
      "div.progress",
      {},
      letters(turns[turn]).map((letter, index) => html(`b.${state(index)}`, {}, visible(letter))),
    );
  }

  function view(frame) {
    const finished = frame.kind === "end";
    const first = Math.max(0, Math.min(frame.turn - 2, turns.length - MOST_ROWS));
    const rows = turns.slice(first, first + MOST_ROWS).map((each, offset) => {
      const turn = first + offset;
      if (turn > frame.turn) return row("", `· ${each}`);
      const isCurrent = turn === frame.turn;
      const visits = visitsOf(isCurrent ? frame : begins[turn + 1]) - visitsOf(begins[turn]);
      const cost = html("h4", {}, plural(visits, "visit"));
      if (frame.found.includes(each)) return row("find", `✓ ${each}`, cost);
      if (isCurrent && !finished) return row("step", `▸ ${each}`, cost);
      return row("prune", `✗ ${each}`, cost);
    });
    const more = total - first - rows.length;
    const current = frame.turn >= 0 && !finished ? progress(frame) : html("div.progress");
    return html("div", {}, current, rows, more > 0 && html("h4", {}, `and ${number(more)} more`));
  }

  // Before a backtrack, the room votes on what the search does after it.
  function extraQuestion(index) {
    const { kind, cell, spelled } = frames[index];
    if (kind !== "back") return undefined;
    let after = index + 1;
    while (frames[after].kind === "blocked") after++;
    if (frames[after].kind === "cut") return undefined;
    const goesOn = /step|prune/.test(frames[after].kind);
    const choice = spelled
      ? `another tile to try after ${quoted(spelled)}`
      : "another start tile to try";
    return {
      frame: { ...frames[index - 1], kind: "stuck", cell: undefined },
      text: `Dead end, so ${place(board, cell)} is about to be unmarked. Is there then ${choice}?`,
      choices: ["Yes", "No"],
      answer: goesOn ? 0 : 1,
      why: goesOn ? `${place(board, frames[after].cell)} comes next. ` : "None is left. ",
    };
  }

  function situation({ spelled, turn }) {
    const path = spelled ? `the path spells ${quoted(spelled)}` : "the path is empty";
    return `The word is ${quoted(turns[turn])}, and ${path}.`;
  }

  const argument = (before, { turn }) => quoted(turns[turn].slice(before.length));
  return { view, sentence, situation, argument, extraQuestion };
}

export const mount = (data) => searchPlayer(data, wordGuide);

// The player for the two solvers that follow a trie.
import { place } from "./board.js";
import { letters, plural, quoted } from "./dom.js";
import { searchPlayer } from "./search.js";
import { readTrie, nodeName, trieView } from "./trie.js";

const capital = (text) => text[0].toUpperCase() + text.slice(1);

// For each room that gets trimmed, the index of the frame that trims it. As Node.trim.
function trimTimes(board, rooms, frames) {
  const times = new Map();
  frames.forEach(({ kind, cell, spelled, found }, index) => {
    if (kind !== "trim") return;
    for (const tile = letters(board.tiles[cell]); tile.length; tile.pop()) {
      const prefix = spelled + tile.join("");
      const { doors, flag } = rooms.get(prefix);
      const spent =
        (!flag || found.includes(prefix)) && doors.every((letter) => times.has(prefix + letter));
      if (spent) times.set(prefix, index);
    }
  });
  return times;
}

function trieGuide({ board, trie: packed, total, takesFlags }, frames) {
  const trie = readTrie(packed);
  const trimmedAt = trimTimes(board, trie.rooms, frames);

  function sentence({ kind, cell, spelled, ruledOut, isNew }) {
    const tile = board.tiles[cell];
    if (kind === "ready")
      return `The trie holds ${plural(total, "word")}. One walk looks for them all. Press Next.`;
    if (kind === "find") {
      const outcome = takesFlags ? "Collect the word, and clear that mark." : "Collect the word, and walk on.";
      return `${capital(nodeName(spelled))} has an end-of-word mark. ${isNew ? outcome : "The word was collected before."}`;
    }
    if (kind === "trim")
      return `${capital(nodeName(spelled + tile))} has no end-of-word mark and no children left. Trim it.`;
    const child = `${letters(tile).length > 1 ? "way through" : "child"} ${quoted(tile)}`;
    if (kind === "step") {
      const from = capital(nodeName(spelled.slice(0, -tile.length)));
      return `${from} has a ${child}. Move there, and mark ${place(board, cell)}.`;
    }
    const saving = ruledOut
      ? `This prune rules that tile out for ${plural(ruledOut, "unfound word")}.`
      : "No word is left to find beyond it.";
    return `${capital(nodeName(spelled))} has no ${child}. ${saving}`;
  }

  function view({ kind, cell, spelled, found }, index) {
    return trieView(trie, {
      spelled,
      wanted: kind === "prune" ? board.tiles[cell] : "",
      found,
      isGone: (prefix) => trimmedAt.get(prefix) <= index,
      takesFlags,
    });
  }

  return {
    view,
    sentence,
    situation: ({ spelled }, cell) =>
      `You are at ${nodeName(spelled)}. Next is the ${quoted(board.tiles[cell])} at ${place(board, cell)}.`,
    ending: ({ found }) =>
      takesFlags && found.length === total
        ? "The root has no children left."
        : "Every start tile has been tried.",
    argument: (before) => (before ? nodeName(before) : "root"),
  };
}

export const mount = (data) => searchPlayer(data, trieGuide);

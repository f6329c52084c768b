// The player for the two solvers that follow a trie.
import { place } from "./board.js";
import { letters, plural, quoted } from "./dom.js";
import { searchPlayer } from "./search.js";
import { readTrie, roomName, trieView } from "./trie.js";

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
      const outcome = takesFlags ? "Collect it, and take the flag." : "Collect it, and walk on.";
      return `${capital(roomName(spelled))} has a flag: the path is a word. ${isNew ? outcome : "It was collected before."}`;
    }
    if (kind === "trim")
      return `${capital(roomName(spelled + tile))} has no flag and no doors left. Remove it from the trie.`;
    const door = `${letters(tile).length > 1 ? "way through" : "door"} ${quoted(tile)}`;
    if (kind === "step") {
      const from = capital(roomName(spelled.slice(0, -tile.length)));
      return `${from} has a ${door}. Go through it, and mark ${place(board, cell)}.`;
    }
    const saving = ruledOut
      ? `This prune turns ${plural(ruledOut, "unfound word")} away from that tile.`
      : "No word is left to find beyond it.";
    return `${capital(roomName(spelled))} has no ${door}. ${saving}`;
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
      `You are in ${roomName(spelled)}. Next is the ${quoted(board.tiles[cell])} at ${place(board, cell)}.`,
    ending: ({ found }) =>
      takesFlags && found.length === total
        ? "The trie has no doors left."
        : "Every start tile has been tried.",
    argument: (before) => (before ? roomName(before) : "root"),
  };
}

export const mount = (data) => searchPlayer(data, trieGuide);

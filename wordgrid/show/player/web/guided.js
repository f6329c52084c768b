// The player for the two solvers that follow a trie.
import { place } from "./board.js";
import { letters, plural, quoted } from "./dom.js";
import { searchPlayer } from "./search.js";
import { readTrie, nodeName, trieView } from "./trie.js";

const capital = (text) => text[0].toUpperCase() + text.slice(1);

function trieGuide({ board, trie: packed, total, takesFlags }) {
  const trie = readTrie(packed);

  function sentence({ kind, cell, spelled, ruledOut, isNew, found }) {
    const tile = board.tiles[cell];
    if (kind === "ready")
      return `The trie holds ${plural(total, "word")}. One walk looks for them all. Press Next.`;
    if (kind === "end") {
      const bare = takesFlags && found.length === total;
      return bare ? "The root has no children left." : "Every start tile has been tried.";
    }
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

  // No word is left to find at this node or beyond it. A node that is never entered is not stored.
  function isSpent(prefix, found) {
    const room = trie.rooms.get(prefix);
    if (!room || (room.flag && !found.includes(prefix))) return false;
    return room.doors.every((letter) => isSpent(prefix + letter, found));
  }

  function view({ kind, cell, spelled, found }) {
    const wanted = kind === "prune" ? board.tiles[cell] : "";
    // A spent node is trimmed just after the search has backed out of it.
    const held = kind === "back" ? spelled + board.tiles[cell] : spelled;
    const isGone = (prefix) => takesFlags && !held.startsWith(prefix) && isSpent(prefix, found);
    return trieView(trie, { spelled, wanted, found, isGone, takesFlags });
  }

  const situation = ({ spelled }) => `You are at ${nodeName(spelled)}.`;
  const argument = (before) => (before ? nodeName(before) : "root");
  return { view, sentence, situation, argument };
}

export const mount = (data) => searchPlayer(data, trieGuide);

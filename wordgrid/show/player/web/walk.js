// Walking by hand: the learner picks the tiles, and the rules answer.
import { areNeighbours, boardView, columnOf, place, rowOf, spell } from "./board.js";
import { html, plural, quoted } from "./dom.js";
import { button, enable, narrator } from "./shell.js";
import { readTrie, nodeName, trieView } from "./trie.js";
import { wordChips } from "./words.js";

export function mount({ board, trie: packed, showsTrie, words, total, answers }) {
  const trie = readTrie(packed);
  const { rooms } = trie;
  const [status, say] = narrator();
  const [boardPane, guidePane] = [html("div.board"), html("div.guide")];
  const chips = html("div.row.words");
  const [path, found] = [[], []];
  let [cursor, revealed] = [0, 0];

  function refusal(cell) {
    const last = path.at(-1);
    if (path.includes(cell))
      return "That tile is already in the path, and a word may not use a tile twice.";
    if (last === undefined || areNeighbours(board, last, cell)) return undefined;
    if (areNeighbours({ ...board, diagonals: true }, last, cell))
      return "That step is diagonal. Go up, down, left or right.";
    return `${place(board, cell)} is not beside ${place(board, last)}. To begin another word, press New word.`;
  }

  function pick(cell) {
    cursor = cell;
    const [before, tile, refused] = [spell(board, path), board.tiles[cell], refusal(cell)];
    const spelled = before + tile;
    if (refused) {
      say("prune", "Refused", refused);
      return draw("refused", cell);
    }
    if (showsTrie && !rooms.has(spelled)) {
      const child = `child ${quoted(tile)} of ${nodeName(before)}`;
      say("prune", "Prune", `There is no ${child}: no word begins with ${quoted(spelled)}.`);
      return draw("prune", cell);
    }
    path.push(cell);
    if (rooms.get(spelled)?.flag) {
      const isNew = !found.includes(spelled);
      if (isNew) found.push(spelled);
      const flag = showsTrie ? "An end-of-word mark: " : "";
      const haul = isNew
        ? `That makes ${plural(found.length, "treasure")}.`
        : "You have it already.";
      say("find", "Found", `${flag}${quoted(spelled)} is a treasure! ${haul}`);
      return draw("find", cell);
    }
    const child = showsTrie ? `Move to the child ${quoted(tile)}. ` : "";
    const lost = rooms.has(spelled) ? "" : " No treasure begins that way.";
    say("step", "Step", `${child}The path spells ${quoted(spelled)}.${lost}`);
    draw("step", cell);
  }

  function retreat(length) {
    path.length = Math.max(0, length);
    if (path.length) say("", "Back", `The path spells ${quoted(spell(board, path))}.`);
    else say("", "Your turn", "Click any tile to begin a word, or use the arrow keys and Enter.");
    draw("");
  }

  function restart() {
    found.length = revealed = 0;
    retreat(0);
  }

  // A clicker cannot point at tiles, so it goes through the answers, a word at a time.
  function page(turn) {
    if (revealed + turn < 0 || revealed + turn > answers.length) return false;
    revealed += turn;
    if (revealed) reveal(words[revealed - 1], answers[revealed - 1]);
    else restart();
    return true;
  }

  function reveal(word, route) {
    path.splice(0, path.length, ...route);
    if (route.length && !found.includes(word)) found.push(word);
    if (route.length) say("find", "Found", `${quoted(word)} is here.`);
    else say("prune", "Not here", `No path spells ${quoted(word)}.`);
    draw(route.length ? "find" : "", route.at(-1));
  }

  function draw(kind, cell) {
    const hadFocus = boardPane.matches(":focus-within");
    const picture = boardView(board, { path, kind, cell }, Infinity);
    picture.setAttribute("role", "group");
    picture.querySelectorAll(".tile").forEach((tile, each) => {
      tile.setAttribute("role", "button");
      tile.setAttribute("aria-label", `${board.tiles[each]} at ${place(board, each)}`);
      tile.addEventListener("click", () => pick(each));
    });
    boardPane.replaceChildren(picture);
    point(cursor, hadFocus);
    const wanted = kind === "prune" ? board.tiles[cell] : "";
    const state = { spelled: spell(board, path), wanted, found };
    if (showsTrie) guidePane.replaceChildren(trieView(trie, state));
    chips.replaceChildren(...wordChips(words, total, found));
    for (const control of [back, again]) enable(control, path.length > 0);
  }

  // Only the tile under the cursor is a stop for the Tab key.
  function point(cell, focus) {
    cursor = cell;
    const tiles = boardPane.querySelectorAll(".tile");
    tiles.forEach((tile, each) => tile.setAttribute("tabindex", each === cell ? 0 : -1));
    if (focus) tiles[cell].focus({ preventScroll: true });
  }

  const move = (down, across) => () => {
    const within = (value, length) => Math.max(0, Math.min(length - 1, value));
    const row = within(rowOf(board, cursor) + down, board.height);
    point(row * board.width + within(columnOf(board, cursor) + across, board.width), true);
  };
  const keys = {
    ArrowUp: move(-1, 0),
    ArrowDown: move(1, 0),
    ArrowLeft: move(0, -1),
    ArrowRight: move(0, 1),
    Enter: () => pick(cursor),
    " ": () => pick(cursor),
    Backspace: () => retreat(path.length - 1),
    n: () => retreat(0),
    Home: restart,
  };
  const back = button("Back", keys.Backspace, "Backspace");
  const again = button("New word", keys.n, "N");
  if (!showsTrie) guidePane.append(chips);
  retreat(0);
  const controls = html("div.row.controls", {}, button("Restart", restart, "Home"), back, again);
  return { parts: [boardPane, guidePane, showsTrie && chips, status, controls], keys, page };
}

// The trie, from left to right. A node is drawn as a room, and the edge to a child as a door.
import { at, cross, letters, quoted, svg, visible } from "./dom.js";

const COLUMN = 46;
const ROW = 56;
const DOORS_ACROSS = 7;
const MOST_DOORS = 41;

export function readTrie({ whole, rooms }) {
  const entries = rooms.map(([prefix, doors, flag]) => [prefix, { doors: letters(doors), flag }]);
  return { whole, rooms: new Map(entries) };
}

export const nodeName = (prefix) => (prefix ? `node ${quoted(prefix)}` : "the root");

function door(x, y, letter, kind) {
  const arch = svg("path", { d: "M-11 12v-14a11 11 0 0 1 22 0v14z" });
  const name = svg("text", {}, visible(letter));
  return svg(`g.door.${kind}`, at(x, y), arch, name, kind === "prune" && cross(16, -10));
}

// `spelled` names the current room, and `wanted` is a tile that has no way on from there.
// `found` and `isGone(prefix)` say what the search has done to the trie so far.
export function trieView({ whole, rooms }, { spelled, wanted, found, isGone, takesFlags }) {
  const [corridors, shapes] = [[], []];
  const kindOf = (prefix) => (isGone?.(prefix) ? "gone" : spelled.startsWith(prefix) ? "step" : "");
  const openDoors = (prefix) => rooms.get(prefix).doors.filter((each) => !isGone?.(prefix + each));
  const note = (x, y, text) => shapes.push(svg("text.note", { x, y }, text));
  let width = 2 * COLUMN;

  // A tile of several letters may get through some doors before it meets a missing one.
  let [deadEnd, missing] = [spelled, ""];
  for (missing of letters(wanted)) {
    if (!openDoors(deadEnd).includes(missing) || !rooms.has(deadEnd + missing)) break;
    deadEnd += missing;
  }

  // From the room at (x, top) to a door at height y.
  function passage(x, top, y, letter, kind) {
    const turn = y > top ? `V${y - 10}q0 10 10 10` : "";
    const d = `M${x} ${top}${turn}H${x + COLUMN}`;
    corridors[kind === "step" ? "push" : "unshift"](svg(`path.corridor.${kind}`, { d }));
    shapes.push(door(x + COLUMN / 2, y, letter, kind));
  }

  function room(x, y, prefix) {
    const collected = found.includes(prefix);
    const flag = `path.flag.${collected && takesFlags ? "taken" : ""}`;
    const parts = [
      rooms.get(prefix).flag && svg(flag, { d: "M0 0v-26l13 5-13 5" }),
      collected && svg("text.tick", { x: -9, y: -21 }, "✓"),
      svg("circle", { r: prefix === spelled ? 9 : 6 }),
    ];
    const here = prefix === spelled ? "here" : "";
    const place = { ...at(x, y), "data-room": prefix };
    shapes.push(svg(`g.room.${kindOf(prefix)}.${here}`, place, parts));
    if (!prefix) shapes.push(svg("text.note.root", { x, y: y - 19 }, "root"));
    width = Math.max(width, x);
  }

  // Draws a room and all beyond it, and returns the height of the first free row.
  function branch(prefix, x, y) {
    let free = y;
    for (const letter of rooms.get(prefix).doors) {
      passage(x, y, free, letter, kindOf(prefix + letter));
      free = branch(prefix + letter, x + COLUMN, free);
    }
    // The missing door fits between two rows, so nothing has to move.
    if (missing && prefix === deadEnd) {
      corridors.push(svg("path.corridor.prune", { d: `M${x} ${y}l22 27` }));
      shapes.push(door(x + 31, y + ROW / 2, missing, "prune"));
    }
    room(x, y, prefix);
    return Math.max(free, y + ROW);
  }

  // Draws the last few rooms of the path, and beneath them every door of the current one.
  function surroundings() {
    const path = letters(spelled);
    const first = Math.max(0, path.length - 4);
    if (first) note(-14, 0, "…");
    for (let depth = first; depth <= path.length; depth++) {
      const [prefix, x] = [path.slice(0, depth).join(""), COLUMN * (depth - first)];
      const others = openDoors(prefix).length - 1;
      if (depth < path.length) passage(x, 0, 0, path[depth], "step");
      if (depth < path.length && others) note(x, 22, `+${others}`);
      room(x, 0, prefix);
    }
    const { doors } = rooms.get(spelled);
    const shown = doors.slice(0, MOST_DOORS).map((letter) => [letter, kindOf(spelled + letter)]);
    // Room is kept for a missing door, so nothing has to move.
    const height = 30 + 32 * Math.max(4, Math.ceil((shown.length + 1) / DOORS_ACROSS));
    if (wanted) shown.push([wanted, "prune"]);
    corridors.push(
      svg("path.corridor.step", { d: `M${COLUMN * (path.length - first)} 0V38` }),
      svg("rect.corridor.step", { x: -14, y: 38, width: 244, height, rx: 8 }),
    );
    const some = doors.length > MOST_DOORS ? "some " : "";
    note(108, 51, doors.length ? `${some}children of this node` : "this node has no children");
    shown.forEach((each, index) => {
      const [row, column] = [Math.floor(index / DOORS_ACROSS), index % DOORS_ACROSS];
      shapes.push(door(9 + 32 * column, 78 + 32 * row, ...each));
    });
    width = 176;
    return height + 54;
  }

  const height = whole ? branch("", 0, 0) : surroundings();
  const frame = {
    viewBox: `-18 -32 ${width + 76} ${height + 20}`,
    style: `max-width:${(width + 76) / 9}em`,
    role: "img",
    "aria-label": `Trie, at ${nodeName(spelled)}. Children: ${openDoors(spelled).join(" ") || "none"}.`,
  };
  return svg("svg", frame, corridors, shapes);
}

// The trie, from left to right. A room is named by its prefix.
import { at, cross, letters, quoted, svg, visible } from "./dom.js";

const COLUMN = 46;
const ROW = 42;
const MOST_DOORS = 39;

export function readRooms(trie) {
  return new Map(
    trie.rooms.map(([prefix, doors, flag]) => [prefix, { doors: letters(doors), flag }]),
  );
}

export const roomName = (prefix) => (prefix ? `room ${quoted(prefix)}` : "the root");

function door(x, y, letter, kind) {
  return svg(
    `g.door.${kind}`,
    at(x, y),
    svg("path", { d: "M-11 12v-14a11 11 0 0 1 22 0v14z" }),
    svg("text", {}, visible(letter)),
    kind === "prune" && cross(14, -12),
  );
}

// `spelled` names the current room, and `wanted` is a tile that has no way on from there.
// `isFound(word)` and `isGone(prefix)` say what the search has done to the trie so far.
export function trieView(
  rooms,
  whole,
  { spelled, wanted = "", isFound, isGone = () => false, takesFlags },
) {
  const [corridors, shapes] = [[], []];
  const kindOf = (prefix) => (isGone(prefix) ? "gone" : spelled.startsWith(prefix) ? "step" : "");
  const openDoors = (prefix) =>
    rooms.get(prefix).doors.filter((letter) => !isGone(prefix + letter));
  let [width, height] = [150, 0];

  // A tile of several letters may get through some doors before it meets a missing one.
  let [deadEnd, missing] = [spelled, ""];
  for (const letter of letters(wanted)) {
    missing = letter;
    if (!whole || !openDoors(deadEnd).includes(letter)) break;
    deadEnd += letter;
  }

  function passage(x, fromY, y, letter, kind) {
    const turn = y > fromY ? `V${y - 10}q0 10 10 10` : "";
    const d = `M${x - COLUMN} ${fromY}${turn}H${kind === "prune" ? x - COLUMN / 2 : x}`;
    corridors[kind === "step" ? "push" : "unshift"](svg(`path.corridor.${kind}`, { d }));
    shapes.push(door(x - COLUMN / 2, y, letter, kind));
    width = Math.max(width, x + 14);
  }

  function room(x, y, prefix, named) {
    const { flag } = rooms.get(prefix);
    const found = flag && isFound(prefix);
    const name = flag && named ? prefix + (found ? " ✓" : "") : "";
    shapes.push(
      svg(
        `g.room.${kindOf(prefix)}.${prefix === spelled ? "here" : ""}`,
        { ...at(x, y), "data-room": prefix },
        flag && svg(`path.flag.${found && takesFlags ? "taken" : ""}`, { d: "M0 0v-26l13 5-13 5" }),
        svg("circle", { r: prefix === spelled ? 9 : 6 }),
        name
          ? svg("text.word", { x: 13 }, name)
          : found && svg("text.word", { x: 14, y: -21 }, "✓"),
        !prefix && svg("text.note", { y: -19 }, "root"),
      ),
    );
    if (name) width = Math.max(width, x + 32 + 7.3 * letters(prefix).length);
  }

  // Draws a room and all beyond it, and returns the first free height.
  function branch(prefix, x, y) {
    const { doors } = rooms.get(prefix);
    let free = y;
    for (const letter of doors) {
      passage(x + COLUMN, y, free, letter, kindOf(prefix + letter));
      free = branch(prefix + letter, x + COLUMN, free);
    }
    room(x, y, prefix, doors.length === 0);
    if (missing && prefix === deadEnd) stub = [x, y, Math.max(free, y + ROW)];
    return Math.max(free, y + ROW);
  }

  // Draws the last few rooms of the path, and beneath them every door of the current one.
  function surroundings() {
    const path = letters(spelled);
    const first = Math.max(0, path.length - 5);
    for (let depth = first; depth <= path.length; depth++) {
      const [prefix, x] = [path.slice(0, depth).join(""), COLUMN * (depth - first)];
      if (depth > first) passage(x, 0, 0, path[depth - 1], "step");
      room(x, 0, prefix, false);
      const others = depth < path.length && openDoors(prefix).length - 1;
      if (others) shapes.push(svg("text.note", { x, y: 22 }, `+${others}`));
    }
    if (first) shapes.push(svg("text.note", { x: -14 }, "…"));
    const { doors } = rooms.get(spelled);
    const shown = doors.slice(0, MOST_DOORS).map((letter) => [letter, kindOf(spelled + letter)]);
    if (missing) shown.push([wanted, "prune"]);
    const rows = Math.max(4, Math.ceil(shown.length / 8));
    const more = doors.length > MOST_DOORS ? `: ${MOST_DOORS} of ${doors.length}` : "";
    corridors.push(
      svg("path.corridor.step", { d: `M${COLUMN * (path.length - first)} 0V38` }),
      svg("rect.hall", { x: -12, y: 38, width: 268, height: 32 * rows + 30, rx: 8 }),
      svg(
        "text.note",
        { x: 122, y: 51 },
        doors.length ? `doors of this room${more}` : "this room has no doors",
      ),
    );
    shown.forEach((each, index) =>
      shapes.push(door(10 + 32 * (index % 8), 78 + 32 * (index >> 3), ...each)),
    );
    [width, height] = [262, 32 * rows + 72];
  }

  let stub;
  if (whole) height = branch("", 0, 0) + 16;
  else surroundings();
  if (stub) {
    // The missing door hangs below the whole trie, so that nothing moves to make room.
    const [x, y] = stub;
    passage(x + COLUMN, y, height - 16, missing, "prune");
  }
  const doors = openDoors(spelled).join(" ") || "none";
  return svg(
    "svg",
    {
      viewBox: `-20 -32 ${width + 20} ${height + 32}`,
      style: `max-width:${width / 9}em`,
      role: "img",
      "aria-label": `Trie, in ${roomName(spelled)}. Doors: ${doors}.`,
    },
    corridors,
    shapes,
  );
}

// Replays a trace's events, and keeps the state of the search after each one.

// The same letters as in recording.py.
const KINDS = { w: "begin", x: "blocked", p: "prune", s: "step", f: "find", b: "back", t: "trim" };

// Frame 0 comes before the first event, and the last frame after the last event.
// `tried` holds the tiles that the path's last tile has finished with, and `outer` the same
// for each tile before it.
export function readFrames(board, events, cut) {
  let state = {
    path: [],
    spelled: "",
    tried: [],
    outer: [],
    found: [],
    steps: 0,
    prunes: 0,
    turn: -1,
  };
  const frames = [{ ...state, kind: "ready" }];
  for (const event of events.match(/\S+/g) ?? []) {
    const kind = KINDS[event[0]];
    const [cell, ruledOut] = event.match(/\d+/g)?.map(Number) ?? [];
    state = { ...state, ...changes(state, kind, cell, board.tiles[cell]) };
    const isNew = state.found !== frames.at(-1).found;
    frames.push({ ...state, kind, cell, ruledOut, isNew });
  }
  const ending = cut ? { kind: "cut" } : { kind: "end", path: [], spelled: "", tried: [] };
  return [...frames, { ...state, ...ending }];
}

function changes({ path, spelled, tried, outer, found, steps, prunes, turn }, kind, cell, tile) {
  switch (kind) {
    case "begin":
      return { path: [], spelled: "", tried: [], outer: [], turn: turn + 1 };
    case "prune":
      return { prunes: prunes + 1, tried: [...tried, cell] };
    case "step":
      return {
        steps: steps + 1,
        path: [...path, cell],
        spelled: spelled + tile,
        tried: [],
        outer: [...outer, tried],
      };
    case "find":
      return found.includes(spelled) ? {} : { found: [...found, spelled] };
    case "back":
      return {
        path: path.slice(0, -1),
        spelled: spelled.slice(0, -tile.length),
        tried: [...outer.at(-1), cell],
        outer: outer.slice(0, -1),
      };
    default:
      return {};
  }
}

export const isVisit = (frame) => frame.kind === "step" || frame.kind === "prune";
export const visitsOf = (frame) => frame.steps + frame.prunes;

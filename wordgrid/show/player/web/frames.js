// Replays a trace's events, and keeps the state of the search after each one.

const KINDS = ["begin", "blocked", "prune", "step", "find", "back", "trim"];
const NO_PATH = { path: [], spelled: "", tried: [] };

// Frame 0 comes before the first event, and the last frame after the last event.
// `tried` holds the tiles that the path's last tile has finished with, and `caller` is the frame
// from which the search stepped onto that tile.
export function readFrames(board, events, cut) {
  const frames = [{ ...NO_PATH, kind: "ready", found: [], steps: 0, prunes: 0, turn: -1 }];
  function add(kind, cell, ruledOut) {
    const before = frames.at(-1);
    const changed = changes(before, kind, cell, board.tiles[cell]);
    frames.push({ ...before, kind, cell, ruledOut, isNew: false, ...changed });
  }
  for (const event of events.match(/\S+/g) ?? []) {
    const kind = KINDS.find((name) => name.startsWith(event.slice(0, 2)));
    add(kind, ...(event.match(/\d+/g) ?? []).map(Number));
  }
  add(cut ? "cut" : "end");
  return frames;
}

function changes(before, kind, cell, tile) {
  const { path, spelled, tried, caller, found, steps, prunes, turn } = before;
  switch (kind) {
    case "begin":
      return { ...NO_PATH, turn: turn + 1 };
    case "prune":
      return { prunes: prunes + 1, tried: [...tried, cell] };
    case "step":
      return {
        steps: steps + 1,
        path: [...path, cell],
        spelled: spelled + tile,
        tried: [],
        caller: before,
      };
    case "find":
      return found.includes(spelled) ? {} : { found: [...found, spelled], isNew: true };
    case "back":
      return {
        path: caller.path,
        spelled: caller.spelled,
        tried: [...caller.tried, cell],
        caller: caller.caller,
      };
    case "end":
      return NO_PATH;
  }
}

export const isVisit = (frame) => frame.kind === "step" || frame.kind === "prune";
export const visitsOf = (frame) => frame.steps + frame.prunes;

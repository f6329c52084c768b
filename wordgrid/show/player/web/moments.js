// Unpacks a tree of calls, which call_data.py packed, into boxes and frames.

const PIECE = /[^\][(){}, ]+|./gsu;

const rowsOf = ({ rows, order }) => order.map((row) => rows[row]);

export function readBoxes(table) {
  const awaited = [];
  return rowsOf(table).map(([size, label, note, marks, name, fold]) => {
    const parent = awaited.pop();
    const box = { label, note, marks, name, fold, parent, children: [], since: {} };
    parent?.children.push(box);
    awaited.push(...Array(size).fill(box));
    return box;
  });
}

// From the top of the tree down to `box`.
export function wayTo(box) {
  const way = [];
  for (let each = box; each; each = each.parent) way.push(each);
  return way.reverse();
}

// Frame 0 comes before the first event, and the last frame after the last event.
// Each box learns its `state` as it began, and `since` which frame each thing is true of it.
export function readMoments(boxes, events) {
  const frames = [{ kind: "whole", calls: 0, repeats: 0, collected: 0 }];
  const latest = new Map();
  let position = 0;

  function edited([variable, front, back, middle]) {
    const old = latest.get(variable)?.match(PIECE) ?? [];
    const parts = [old.slice(0, front).join(""), middle, old.slice(old.length - back).join("")];
    latest.set(variable, parts.join(""));
    return parts;
  }

  function begin(box, state, first) {
    state.filter(Array.isArray).forEach(edited);
    const names = state.map((each) => (Array.isArray(each) ? each[0] : each));
    box.state = new Map(names.map((name) => [name, latest.get(name)]));
    box.first = boxes[first];
    box.trails = new Map();
    const { calls, repeats } = frames.at(-1);
    box.number = calls + 1;
    return { calls: calls + 1, repeats: repeats + Boolean(box.first) };
  }

  // A change that brings back an earlier value is an un-choose, and shows which were the chooses.
  function change(frame, edit) {
    const { box } = frame;
    const [variable, parts] = [edit[0], edited(edit)];
    const value = parts.join("");
    const trail = box.trails.get(variable) ?? [{ value: box.state.get(variable) }];
    const kept = trail.findIndex((earlier) => earlier.value === value) + 1;
    const undone = kept ? trail.splice(kept) : [];
    for (const earlier of undone) earlier.kind = "choose";
    box.trails.set(variable, kept ? trail : [...trail, frame]);
    const now = new Map(frame.now).set(variable, value);
    return { kind: undone.length ? "unchoose" : "change", variable, value, parts, now };
  }

  function details(frame, first, second) {
    const { kind, box, collected } = frame;
    if (kind === "call") return begin(box, first, second);
    if (kind === "change") return change(frame, first);
    if (kind === "return")
      return { text: first, left: second.map((name) => [name, latest.get(name)]) };
    return { text: first, variable: second, collected: collected + (kind === "collect") };
  }

  for (const [kind, move, line, ...rest] of rowsOf(events)) {
    position += move;
    const box = boxes[position];
    const before = frames.at(-1);
    const { calls, repeats, collected } = before;
    // What a call has changed is sure to be still true only until another call runs.
    const now = before.box === box ? before.now : undefined;
    const frame = { kind, box, line, now, calls, repeats, collected };
    box.since[kind] ??= frames.length;
    if (kind === "collect") box.since.lastCollect = frames.length;
    for (let each = box; each && !each.since.seen; each = each.parent)
      each.since.seen = frames.length;
    frames.push(Object.assign(frame, details(frame, ...rest)));
  }
  const { calls, repeats, collected } = frames.at(-1);
  Object.assign(frames[0], { calls, repeats, collected });
  return [...frames, { ...frames[0], kind: "end" }];
}

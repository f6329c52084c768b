// The board. A cell is a number: its place in reading order.
import { at, cross, letters, quoted, svg, visible } from "./dom.js";

const PITCH = 58;

export const rowOf = (board, cell) => Math.floor(cell / board.width);
export const columnOf = (board, cell) => cell % board.width;
export const place = (board, cell) => `(${rowOf(board, cell)}, ${columnOf(board, cell)})`;
export const tileAt = (board, cell) => `${quoted(board.tiles[cell])} at ${place(board, cell)}`;
export const spell = (board, path) => path.map((cell) => board.tiles[cell]).join("");

export function areNeighbours(board, one, other) {
  const down = Math.abs(rowOf(board, one) - rowOf(board, other));
  const across = Math.abs(columnOf(board, one) - columnOf(board, other));
  return (board.diagonals ? Math.max(down, across) : down + across) === 1;
}

// The rows or columns to draw. On a large board they follow the focus, a few at a time.
function span(length, focus, most) {
  const first = Math.max(0, Math.min(4 * Math.floor(focus / 4) - 4, length - most));
  return Array.from({ length: Math.min(length, most) }, (_, index) => first + index);
}

const axis = (x, y, index) => svg("text.note.axis", { x, y }, `${index}`);

function arrow(from, to, kind) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  const inset = (16 * length) / Math.max(Math.abs(dx), Math.abs(dy));
  const tip = length - inset;
  // An arrow that is no legal step keeps to one side, clear of one that runs the other way.
  // Along a row that is the lower side, since numbers and crosses sit at the top of a tile.
  const aside = /blocked|illegal/.test(kind) ? (dx < 0 ? -13 : 13) : 0;
  const turn = `rotate(${(Math.atan2(dy, dx) * 180) / Math.PI}) translate(0 ${aside})`;
  return svg(
    `g.arrow.${kind}`,
    { transform: `translate(${from}) ${turn}` },
    svg("line", { x1: inset, x2: tip - 9 }),
    svg("path", { d: `M${tip} 0l-11-7v14z` }),
  );
}

// `cell` is the tile that has just had the event `kind`. `tried` tiles are done with, for now.
export function boardView(board, { path, cell, kind, tried = [], marked = [] }, most = 12) {
  const focus = cell ?? path.at(-1) ?? 0;
  const rows = span(board.height, rowOf(board, focus), most);
  const columns = span(board.width, columnOf(board, focus), most);
  const grid = rows.map((row) => columns.map((column) => row * board.width + column));
  const cells = grid.flat();
  const onPath = kind === "find" ? "find" : "step";
  const centre = (each) => [
    PITCH * (columnOf(board, each) - columns[0]),
    PITCH * (rowOf(board, each) - rows[0]),
  ];

  function tile(each) {
    const order = path.flatMap((step, index) => (step === each ? [index + 1] : [])).join();
    const state = order ? onPath : tried.includes(each) ? "tried" : "";
    const text = visible(board.tiles[each]);
    const corner = order || (each === cell && kind === "ask" ? "?" : "");
    return svg(
      `g.tile.${state}.${each === cell ? `now ${kind}` : ""}.${marked.includes(each) ? "marked" : ""}`,
      { ...at(...centre(each)), "data-cell": each },
      svg("rect", { x: -22, y: -22, width: 44, height: 44, rx: 8 }),
      svg("text", { "font-size": Math.min(26, 54 / letters(text).length) }, text),
      corner && svg("text.corner", { x: -19, y: -13 }, corner),
      marked.includes(each) && svg("text.pin", { x: 14, y: 13 }, "●"),
    );
  }

  const moves = path.slice(1).map((to, index) => {
    const legal = areNeighbours(board, path[index], to) && path.indexOf(to) > index;
    return [path[index], to, legal ? onPath : "prune illegal"];
  });
  if (kind === "back") moves.push([cell, path.at(-1), kind]);
  else if (/prune|blocked|ask/.test(kind)) moves.push([path.at(-1), cell, kind]);
  const arrows = moves
    .filter(([from, to]) => from !== to && cells.includes(from) && cells.includes(to))
    .map(([from, to, style]) => arrow(centre(from), centre(to), style));

  const [x, y] = centre(focus);
  const lines = grid.map((row) => row.map((each) => board.tiles[each]).join(" "));
  const route = path.map((step) => place(board, step)).join(" ") || "empty";
  return svg(
    "svg",
    {
      viewBox: `-44 -44 ${PITCH * columns.length + 16} ${PITCH * rows.length + 16}`,
      style: `max-width:${6 * columns.length}em`,
      role: "img",
      "aria-label": `Board: ${lines.join(" / ")}. Path: ${route}.`,
    },
    rows.map((row, index) => axis(-35, PITCH * index, row)),
    columns.map((column, index) => axis(PITCH * index, -35, column)),
    cells.map(tile),
    arrows,
    /prune|blocked|refused/.test(kind) && cross(x + 19, y - 19),
  );
}

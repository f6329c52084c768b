// A board whose tiles are shaded. They keep their colours in both themes, as the note names them.
import * as Plot from "@observablehq/plot";
import { number, visible } from "../../../../show/player/web/dom.js";
import { INK, RULE, plot, widthOf } from "./plotting.js";

const SMALLEST_TEXT = 9; // pixels

function figures({ rows }) {
  const cell = ({ letters, visits }) => `${number(visits)} on “${letters}”`;
  return {
    headings: ["row", ...rows[0].map((_, column) => `visits in column ${column}`)],
    rows: rows.map((tiles, row) => [String(row), ...tiles.map(cell)]),
  };
}

function draw({ rows }, room) {
  const data = rows.flatMap((tiles, row) => tiles.map((tile, column) => ({ ...tile, row, column })));
  const side = Math.min((room.width - 4) / rows[0].length, (34 * room.em) / rows.length, 6 * room.em);
  const at = { x: "column", y: "row" };
  const label = (text, largest, options) => {
    const fontSize = Math.min(largest, (0.92 * side) / widthOf([...new Set(data.map(text))], 1));
    return fontSize < SMALLEST_TEXT ? null : Plot.text(data, { ...at, text, fill: "ink", fontSize, ...options });
  };
  const counts = label(({ visits }) => number(visits), 0.33 * side, { dy: 0.25 * side });
  const marks = [
    Plot.cell(data, { ...at, fill: "colour", stroke: RULE, strokeWidth: Math.min(1, side / 25) }),
    label(({ letters }) => visible(letters), 0.44 * side, { dy: counts ? -0.17 * side : 0, fontWeight: 600 }),
    counts,
    Plot.cell(data.filter(({ frame }) => frame), { ...at, stroke: "frame", strokeWidth: 3 }),
    Plot.cell(data, Plot.pointer({ ...at, stroke: INK, strokeWidth: 2, maxRadius: side })),
  ];
  const size = { width: side * rows[0].length + 4, height: side * rows.length + 4 };
  const scales = { x: { type: "band" }, y: { type: "band" }, padding: 0, round: false, color: { type: "identity" } };
  return [plot({ ...room, ...size }, { ...scales, margin: 2, marks })];
}

export const tiles = { figures, draw };

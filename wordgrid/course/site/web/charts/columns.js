// Striped columns. They bear their values where those fit, and have a scale where not.
import * as Plot from "@observablehq/plot";
import { number } from "../../../../show/player/web/dom.js";
import { INK, plotOnAxes, stripes, tone, widthOf } from "./plotting.js";

function figures({ across, up, values }) {
  const names = new Map(across.ticks);
  const rows = values.map((value, index) => [names.get(index + 1) ?? number(index + 1), number(value)]);
  return { headings: [across.label, up.label], rows };
}

function draw({ across, up, values, colour }, room) {
  const data = values.map((value, row) => ({ row, at: row + 1, value }));
  const column = { x1: ({ at }) => at - 0.36, x2: ({ at }) => at + 0.36, y1: 0, y2: "value" };
  const [striped, pattern] = stripes();
  const valuesFit = widthOf(values.map(number), room.em) * (values.length + 1) < room.width;
  const text = { x: "at", y: "value", text: ({ value }) => number(value), dy: -0.7 * room.em, fontWeight: 600 };
  const marks = [
    pattern,
    Plot.rect(data, { ...column, fill: tone(colour) }),
    Plot.rect(data, { ...column, fill: striped }),
    valuesFit ? Plot.text(data, text) : null,
    Plot.rect(data, Plot.pointerX({ ...column, px: "at", maxRadius: Infinity, fill: "none", stroke: INK, strokeWidth: 2 })),
  ];
  // A name such as "100–999" takes two lines where one would not fit.
  const fits = (name) => widthOf([name], room.em) * (values.length + 2) < room.width;
  const ticks = across.ticks.map(([at, name]) => [at, fits(name) ? name : name.replace("–", "–\n")]);
  const axes = { across: { ...across, ticks }, up: valuesFit ? { ...up, ticks: [] } : up };
  return [plotOnAxes(room, axes, 0, marks)];
}

export const columns = { figures, draw };

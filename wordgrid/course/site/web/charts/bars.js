// Bars on one scale. Their headings are HTML, which wraps on a phone.
import * as Plot from "@observablehq/plot";
import { html } from "../../../../show/player/web/dom.js";
import { INK, MUTED, plot, stripes, tone } from "./plotting.js";

const total = ({ parts }) => parts.reduce((sum, { size }) => sum + size, 0);

function figures({ bars }) {
  const names = [...new Set(bars.flatMap(({ parts }) => parts.map(({ name }) => name)))].filter(Boolean);
  const amounts = ({ parts }) => names.map((name) => parts.find((part) => part.name === name)?.amount);
  return { headings: ["", "in all", ...names], rows: bars.map((bar) => [bar.name, bar.amount, ...amounts(bar)]) };
}

function heading({ name, amount, parts }) {
  const caption = (part) => part.name && html("span", { style: `color:${tone(part.colour)}` }, `${part.name} ${part.amount}`);
  return html("div.heading", {}, html("span", {}, `${name}: ${amount}`), parts.map(caption));
}

function draw({ bars }, room) {
  const longest = Math.max(...bars.map(total)) || 1;
  const height = room.em * (bars.length > 2 ? 2 : 3.4);
  return bars.flatMap((bar, row) => {
    const [striped, pattern] = stripes();
    const marks = [
      pattern,
      Plot.barX(bar.parts, { x: "size", fill: ({ colour }) => tone(colour) }),
      Plot.barX(bar.parts, { x: "size", fill: striped, fillOpacity: ({ hatched }) => Number(hatched) }),
      Plot.ruleX([0], { stroke: INK }),
      Plot.text([bar.remark], { x: total(bar), dx: 8, textAnchor: "start", fill: MUTED }),
      Plot.frame({ stroke: "none", fill: "transparent" }),
      Plot.ruleX([{ row }], Plot.pointerY({ x: 0, maxRadius: Infinity })),
    ];
    const scales = { x: { domain: [0, longest] }, color: { type: "identity" } };
    return [heading(bar), plot({ ...room, height }, { ...scales, marks })];
  });
}

export const bars = { figures, draw };

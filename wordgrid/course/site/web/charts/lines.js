// Lines, named at their ends, or in a key above them where the page is narrow.
import * as Plot from "@observablehq/plot";
import { html, number } from "../../../../show/player/web/dom.js";
import { INK, MUTED, PAPER, plot, plotOnAxes, tone, widthOf } from "./plotting.js";

// Plot's "cross" is a plus sign.
const SYMBOLS = { plus: { symbol: "cross" }, cross: { symbol: "cross", rotate: 45 } };
const symbol = (marker) => SYMBOLS[marker] ?? { symbol: marker };

function figures({ across, up, places, lines }) {
  const names = new Map(across.ticks);
  const spotAt = ({ spots }, place) => spots.find(({ at }) => at === place);
  const cell = (line, row) => spotAt(line, places[row])?.text ?? line.values[row]?.toLocaleString("en-GB");
  const unit = up.label.replace(" (log scale)", "");
  return {
    headings: [across.label, ...lines.map(({ name }) => `${name}, ${unit}`)],
    rows: places.map((place, row) => [names.get(place) ?? number(place), ...lines.map((line) => cell(line, row))]),
    kept: [places.length - 1, ...lines.flatMap(({ spots }) => spots.map(({ at }) => places.indexOf(at)))],
  };
}

function lineMarks({ values, colour, marker, spots, faint }, places, em) {
  const [points, fill] = [{ x: places, y: values }, tone(colour)];
  const spot = ({ at, value, scale, marker }) =>
    Plot.dot([[at, value]], { ...symbol(marker), r: 0.5 * em * scale, fill, stroke: PAPER, strokeWidth: 1 });
  return [
    Plot.line(places, { ...points, stroke: fill, strokeWidth: faint ? 0.7 : em / 5, curve: marker ? "linear" : "step-after" }),
    marker ? Plot.dot(places, { ...points, ...symbol(marker), r: em / 3, fill }) : null,
    spots.map(spot),
  ];
}

function gapMarks({ at, low, high, middle, text, side }) {
  const textAnchor = ["end", "middle", "start"][side + 1];
  const halo = { fill: INK, stroke: PAPER, strokeWidth: 6, fontWeight: 600 };
  return [
    Plot.ruleX([at], { y1: high, y2: low, stroke: MUTED, marker: "arrow", markerStart: "arrow-reverse", inset: 9 }),
    Plot.text([[at, middle]], { text: [text], textAnchor, dx: 6 * side, ...halo }),
  ];
}

function caption({ name, ending, colour }, height, { low, high, logarithmic }, em) {
  const y = logarithmic ? low * (high / low) ** height : low + (high - low) * height;
  const place = { y, frameAnchor: "right", textAnchor: "start", dx: 0.3 * em };
  return Plot.text([`${name}\n${ending}`], { ...place, fill: tone(colour), fontWeight: 600 });
}

function keyEntry({ name, ending, colour, marker, faint }, em) {
  const fill = tone(colour);
  const marks = [
    Plot.ruleY([0], { stroke: fill, strokeWidth: faint ? 0.7 : em / 5 }),
    marker ? Plot.dot([0], { frameAnchor: "middle", ...symbol(marker), r: em / 3, fill }) : null,
  ];
  return html("span", { style: `color:${fill}` }, plot({ width: 1.6 * em, height: em, em }, { marks }), `${name}: ${ending}`);
}

function draw(chart, room) {
  const { places, lines, gaps, up, caption_heights: heights } = chart;
  const { width, em } = room;
  const captionWidth = widthOf(lines.flatMap(({ name, ending }) => [name, ending]), em) + 0.5 * em;
  const isWide = width - captionWidth > 26 * em && room.height > (5 + 2.2 * lines.length) * em;
  const pointed = places.map((at, row) => ({ at, row }));
  const marks = [
    Plot.ruleX(pointed, Plot.pointerX({ x: "at", stroke: MUTED, maxRadius: Infinity })),
    lines.map((line) => lineMarks(line, places, em)),
    gaps.map(gapMarks),
    isWide ? lines.map((line, index) => caption(line, heights[index], up, em)) : null,
  ];
  if (isWide) return [plotOnAxes(room, chart, captionWidth, marks)];
  const key = html("div.heading", {}, lines.map((line) => keyEntry(line, em)));
  return [key, plotOnAxes({ ...room, height: 19 * em }, chart, 0, marks)];
}

export const lines = { figures, draw };

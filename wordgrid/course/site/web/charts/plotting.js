// What the kinds of marks share: colours for the theme, stripes, axes and the plot itself.
import * as Plot from "@observablehq/plot";
import { lch } from "d3-color";
import { svg } from "../../../../show/player/web/dom.js";

export const DARK = matchMedia("screen and (prefers-color-scheme: dark)");
export const [INK, MUTED, RULE, PAPER] = ["ink", "muted", "rule", "paper"].map((name) => `var(--${name})`);
const LETTER_WIDTH = 0.62; // of the font size, which is wide enough for bold figures

export const widthOf = (texts, em) =>
  Math.max(0, ...texts.flatMap((text) => text.split("\n")).map((line) => line.length)) * em * LETTER_WIDTH;

// The palette is made for white paper. This keeps a colour's hue, at a lightness that can be read.
export function tone(colour) {
  const shade = lch(colour);
  shade.l = DARK.matches ? Math.max(shade.l, 70) : Math.min(shade.l, 49);
  return shade.formatHex();
}

let patterns = 0;
// A fill of thin stripes, and the mark that defines it.
export function stripes() {
  const id = `stripes-${(patterns += 1)}`;
  const size = { width: 10, height: 10, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
  const pattern = svg("pattern", { id, ...size }, svg("rect", { width: 1.5, height: 10, fill: PAPER }));
  return [`url(#${id})`, () => svg("defs", {}, pattern)];
}

export function plot({ width, height, em }, options) {
  const style = { fontSize: `${em}px`, fontFamily: "inherit", overflow: "visible", maxWidth: "none" };
  return Plot.plot({ width, height, margin: 0, axis: null, style, ...options });
}

// As many ticks as there is room for, counted back from the last. `at` gives a tick's pixel.
function thinned(ticks, at, roomFor) {
  const kept = [];
  for (const tick of [...ticks].reverse()) {
    const next = kept[0];
    if (!next || Math.abs(at(next[0]) - at(tick[0])) >= (roomFor(tick) + roomFor(next)) / 2) kept.unshift(tick);
  }
  return { ticks: kept.map(([value]) => value), text: (value) => new Map(kept).get(value) };
}

// A plot with two axes. `right` is the room to leave for captions.
export function plotOnAxes(room, { across, up }, right, marks) {
  const { width, height, em } = room;
  const texts = ({ ticks }) => ticks.map(([, text]) => text);
  const margins = {
    marginLeft: widthOf(texts(up), em) + 0.55 * em,
    marginRight: Math.max(right, 0.8 * em, widthOf(texts(across).slice(-1), em) / 2 - 0.3 * em),
    marginTop: 2.4 * em,
    marginBottom: (texts(across).some((text) => text.includes("\n")) ? 4.2 : 3.2) * em,
  };
  const scale = ({ low, high, logarithmic }, range) => ({ type: logarithmic ? "log" : "linear", domain: [low, high], range });
  const x = scale(across, [margins.marginLeft + 0.6 * em, width - margins.marginRight - 0.6 * em]);
  const y = scale(up, [height - margins.marginBottom, margins.marginTop]);
  const ticksAcross = thinned(across.ticks, Plot.scale({ x }).apply, ([, text]) => widthOf([text], em) + 0.8 * em);
  const ticksUp = thinned(up.ticks, Plot.scale({ y }).apply, () => 1.05 * em);
  const quiet = { tickSize: 0, tickPadding: 0.55 * em, fill: MUTED, label: null };
  const oneLine = { lineWidth: (0.85 * width) / em, textOverflow: "ellipsis" };
  const title = (text, place) => Plot.text([text], { fill: MUTED, ...oneLine, ...place });
  const axes = [
    Plot.ruleY(up.ticks.map(([value]) => value), { stroke: RULE, strokeWidth: 0.7 }),
    Plot.frame({ anchor: "bottom", stroke: RULE }),
    Plot.axisX({ ...quiet, ...ticksAcross }),
    Plot.axisY({ ...quiet, ...ticksUp }),
    title(up.label, { frameAnchor: "top-left", dx: -margins.marginLeft, dy: -2 * em }),
    title(across.label, { frameAnchor: "bottom", dx: (right - margins.marginLeft) / 2, dy: margins.marginBottom - 0.3 * em }),
  ];
  return plot(room, { ...margins, x, y, marks: [axes, marks] });
}

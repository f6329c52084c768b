// Paints a chart's data (show/charts/chart.py) into its element. The export makes this charts.js.
import { html } from "../../../../show/player/web/dom.js";
import { bars } from "./bars.js";
import style from "./chart.css";
import { columns } from "./columns.js";
import { lines } from "./lines.js";
import { DARK } from "./plotting.js";
import { figuresTable, readout } from "./reading.js";
import { tiles } from "./tiles.js";

// Each has `figures(marks)`, which are the rows of a table, and `draw(marks, room)`.
const KINDS = { Bars: bars, Columns: columns, Lines: lines, Tiles: tiles };
const STORED = "These figures are from another computer. Run the cell to measure your own device.";

// Returns the function that stops it following its element's size and the theme.
function paint(element, { version, finding, note, measured, kind, marks }) {
  if (version !== 1) return undefined;
  const isStored = measured && element.hasAttribute("data-stored");
  const heading = html("figcaption", {}, html("b", {}, finding), note, isStored && html("i", {}, STORED));
  const figure = html("figure", {}, heading);
  element.replaceChildren(figure);
  if (!marks) return undefined;

  const figures = KINDS[kind].figures(marks);
  const [area, drawing] = [html(`div.area.${kind}`, { "aria-hidden": "true" }), html("div.drawing")];
  area.append(drawing, readout(area, figures));
  figure.append(area, ...figuresTable(figures));

  let drawnFor;
  const draw = () => {
    const em = parseFloat(getComputedStyle(area).fontSize);
    const room = { width: area.clientWidth, height: area.clientHeight, em, dark: DARK.matches };
    if (!room.width || drawnFor === (drawnFor = JSON.stringify(room))) return;
    drawing.replaceChildren(...KINDS[kind].draw(marks, room));
  };
  // Drawing may change the area's height, which an observer must not do within its own frame.
  const sizes = new ResizeObserver(() => requestAnimationFrame(draw));
  sizes.observe(area);
  DARK.addEventListener("change", draw);
  draw();
  return () => {
    sizes.disconnect();
    DARK.removeEventListener("change", draw);
  };
}

document.head.append(html("style", {}, style));
window.wordgridPaintChart = paint;

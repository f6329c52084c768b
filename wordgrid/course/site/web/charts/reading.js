// A chart's figures in words: one row where the reader points, and the table.
// `figures` has `headings`, and `rows` of text. In a long table, the rows in `kept` must appear.
import { html } from "../../../../show/player/web/dom.js";

const MOST_ROWS = 30;

// A datum that is pointed at names its `row`, and may name a `column`.
function linesFor({ row, column }, { headings, rows }) {
  const [name, ...cells] = rows[row];
  const isWanted = (index) => cells[index] && (column ?? index) === index;
  const lines = cells.map((cell, index) => isWanted(index) && html("div", {}, `${headings[index + 1]}: ${cell}`));
  return [html("b", {}, headings[0] ? `${headings[0]}: ${name}` : name), ...lines.filter(Boolean)];
}

// Follows the pointer over the plots in `area`.
export function readout(area, figures) {
  const box = html("div.readout", { hidden: "" });
  let pointer = { clientX: 0, clientY: 0 };
  const place = () => {
    const { left, top, width } = area.getBoundingClientRect();
    const x = Math.max(0, Math.min(pointer.clientX - left - box.offsetWidth / 2, width - box.offsetWidth));
    const above = pointer.clientY - top - box.offsetHeight - 24; // clear of a finger
    const fits = above > -area.offsetTop;
    box.style.transform = `translate(${x}px, ${fits ? above : pointer.clientY - top + 24}px)`;
  };
  for (const name of ["pointerenter", "pointermove"]) {
    area.addEventListener(name, (event) => ((pointer = event), place()), true);
  }
  // Plot would pin the readout at a click. After a touch it stays, until one lands elsewhere.
  const hide = () => (box.hidden = true);
  const show = () => {
    box.hidden = !box.firstChild;
    document.addEventListener("pointerdown", hide, { once: true });
    place();
  };
  area.addEventListener("pointerdown", (event) => (event.stopPropagation(), show()), true);
  area.addEventListener("input", ({ target: { value } }) => {
    box.replaceChildren(...(value ? linesFor(value, figures) : []));
    show();
  });
  return box;
}

// A screen reader always has the table. The button shows it to everyone.
export function figuresTable({ headings, rows, kept }) {
  const stride = kept ? Math.ceil(rows.length / MOST_ROWS) : 1;
  const some = rows.filter((_, index) => index % stride === 0 || kept.includes(index));
  const row = ([name, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, name), cells.map((cell) => html("td", {}, cell || "–")));
  const table = html(
    "table",
    {},
    html("caption", {}, stride > 1 ? "The chart's figures, at some of its points" : "The chart's figures"),
    html("thead", {}, html("tr", {}, headings.map((text) => html("th", { scope: "col" }, text || "name")))),
    html("tbody", {}, some.map(row)),
  );
  const holder = html("div.figures.unseen", { "aria-live": "off" }, table);
  const toggle = () => (button.textContent = holder.classList.toggle("unseen") ? "Show the table" : "Hide the table");
  const button = html("button", { onclick: toggle }, "Show the table");
  return [button, holder];
}

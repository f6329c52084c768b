// The tree of boxes. It is nested lists, which the browser lays out: see tree.css.
import { html, number } from "./dom.js";
import { fitTree } from "./fitting.js";
import { wayTo } from "./moments.js";

const MOST_LEVELS = 13;
// The kind of event that earns each mark.
const EARNED_BY = {
  error: "error",
  unrestored: "return",
  find: "collect",
  cached: "cached",
  repeat: "call",
  prune: "return",
};

// Returns the pane, a function that shows a frame, and one that lists the boxes in view.
// `pick(box)` is called for a click on a box.
export function treeView(top, marks, pick) {
  const pane = html("div.tree", { role: "group", "aria-label": "Tree of calls" });
  const unfolded = new Set();
  let [index, way, drawn] = [Infinity, [], new Map()];

  function boxView(box) {
    const { since } = box;
    const earned = box.marks.filter((mark) => since[EARNED_BY[mark]] <= index);
    const hasNote = (since.lastCollect ?? since.return ?? since.cached) <= index;
    // What is not yet known keeps its room, so that the tree stands still as it fills.
    const part = (text, isKnown) => html(isKnown ? "span" : "span.unknown", {}, text);
    const signs = box.marks.map((mark) => part(marks[mark][0], earned.includes(mark)));
    const gap = signs.length > 0 && box.note && " ";
    const note = html("small", {}, signs, gap, box.note && part(box.note, hasNote));
    const style = earned.length ? `--wash:${marks[earned[0]][2]};--tone:var(--wash)` : "";
    const node = html("div.box.step", { style, onclick: () => pick(box) }, box.label, note);
    if (box === way.at(-1)) node.setAttribute("aria-current", "step");
    drawn.set(box, node);
    return node;
  }

  function foldButton(box, isOpen) {
    const [count, note] = box.fold;
    const name = `${isOpen ? "Fold" : "Unfold"} ${box.label}: ${count}`;
    const onclick = () => {
      if (!unfolded.delete(box)) unfolded.add(box);
      draw();
      const again = drawn.get(box).parentNode.querySelector("button");
      again.focus({ preventScroll: true });
      centre(again);
    };
    const text = isOpen ? ["−"] : [count, note && html("small", {}, note)];
    return html("button.box", { onclick, "aria-label": name, "aria-expanded": isOpen }, text);
  }

  function branch(box) {
    const isOnWay = way.includes(box);
    const isHeldOpen = isOnWay && box !== way.at(-1);
    const isOpen = !box.fold || isHeldOpen || unfolded.has(box);
    const state = isOnWay ? "waiting" : box.since.seen > index ? "ahead" : "";
    const own = boxView(box);
    const fold = box.fold && !isHeldOpen && foldButton(box, isOpen);
    const below = isOpen ? box.children.map(branch) : [html("li", {}, fold)];
    return html(`li.${state}`, {}, own, isOpen && fold, below.length > 0 && html("ul", {}, below));
  }

  // Of a very long way down, only the end is drawn.
  function draw() {
    drawn = new Map();
    const above = Math.max(0, way.length - MOST_LEVELS);
    const hadFocus = pane.matches(":focus-within");
    const tree = html("ul", {}, branch(above ? way[above] : top));
    const stump = html("div.box", {}, `${number(above)} more above`);
    pane.replaceChildren(above ? html("ul", {}, html("li", {}, stump, tree)) : tree);
    if (hadFocus) pane.getRootNode().host.focus({ preventScroll: true });
  }

  // Not scrollIntoView, which would move the notebook too.
  function centre(node) {
    const [inner, outer] = [node.getBoundingClientRect(), pane.getBoundingClientRect()];
    const beyond = (from, to) =>
      inner[from] < outer[from] + 20 || inner[to] > outer[to] - 20
        ? (inner[from] + inner[to] - outer[from] - outer[to]) / 2
        : 0;
    pane.scrollBy(beyond("left", "right"), beyond("top", "bottom"));
  }

  function show(frame, box) {
    [index, way] = [box ? frame : Infinity, wayTo(box)];
    draw();
    centre(drawn.get(box ?? top));
  }

  let fittedTo;
  const room = () => `${pane.offsetWidth} ${pane.matches(".projected *") && pane.offsetHeight}`;
  function fit() {
    if (!pane.offsetWidth || room() === fittedTo) return;
    const moment = [index, way.at(-1)];
    show();
    fitTree(pane);
    show(...moment);
    fittedTo = room();
  }
  // Fitting resizes the pane, which an observer may not do in the same frame.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(pane);
  return [pane, show, () => [...drawn.keys()]];
}

// The calls that are waiting, each with the state in which it began.
import { html, number } from "./dom.js";
import { wayTo } from "./moments.js";

const MOST_CALLS = 20;
const LONGEST_STORE = 80;

// The variables that have one value from first to last, which need saying only once.
function constantsOf(frames) {
  const [constants, varying] = [new Map(), new Set(frames.map((frame) => frame.variable))];
  for (const { box } of frames.filter(({ kind }) => kind === "call")) {
    for (const [name, value] of box.state) {
      if ((constants.get(name) ?? value) !== value) varying.add(name);
      constants.set(name, value);
    }
  }
  return [...constants].filter(([name]) => !varying.has(name));
}

function stateRow(kind, title, values) {
  const pair = ([name, value]) => html("span", {}, html("i", {}, `${name} = `), value);
  return html(`p.${kind}`, {}, html("b", {}, title), [...values].map(pair));
}

function caption(count) {
  if (!count) return "Click a box, or press N and P, to go to a call";
  const some = count > MOST_CALLS ? ` (the last ${MOST_CALLS} of ${number(count)})` : "";
  return `Waiting calls, as each began${some}`;
}

// Returns the pane, and a function that shows a frame.
export function waitingView(frames) {
  const list = html("div", { tabindex: 0, role: "group", "aria-label": "Waiting calls" });
  const title = html("h4");
  const constants = constantsOf(frames);
  const saidOnce = new Set(constants.map(([name]) => name));
  const stores = new Set(frames.map(({ kind, variable }) => kind === "collect" && variable));

  // The list of answers grows long, so only the running call shows it, and only while it is short.
  function callRow({ name, state }, isRunning) {
    const isShown = ([variable, value]) =>
      stores.has(variable) ? isRunning && value.length <= LONGEST_STORE : !saidOnce.has(variable);
    return stateRow(isRunning ? "running" : "", name, [...state].filter(isShown));
  }

  function show({ box, now }) {
    const calls = wayTo(box).filter((each) => each.state);
    title.textContent = caption(calls.length);
    list.replaceChildren(
      constants.length ? stateRow("", "always", constants) : "",
      ...calls.slice(-MOST_CALLS).map((call) => callRow(call, call === calls.at(-1))),
      now ? stateRow("running", "now", now) : "",
    );
    list.scrollTop = list.scrollHeight;
  }
  new ResizeObserver(() => (list.scrollTop = list.scrollHeight)).observe(list);
  return [html("div.callers", {}, title, list), show];
}

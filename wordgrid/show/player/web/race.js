// Solvers side by side on one clock. Each makes one visit at every tick.
import { boardView } from "./board.js";
import { html, number, plural, quoted } from "./dom.js";
import { isVisit, readFrames, visitsOf } from "./frames.js";
import { counter, narrator } from "./shell.js";
import { transport } from "./transport.js";

// A lane's frame at each tick: that visit, or the find that it leads to.
function ticksOf(board, lane) {
  const [ready, ...frames] = readFrames(board, lane.events);
  const ticks = [ready];
  for (const frame of frames)
    if (isVisit(frame) || frame.kind === "find") ticks[visitsOf(frame)] = frame;
  return ticks;
}

const totalOf = (lane) => `${lane.overBudget ? "over " : ""}${plural(lane.visits, "visit")}`;

export function mount({ board, lanes, total }) {
  for (const lane of lanes) lane.ticks = ticksOf(board, lane);
  const cuts = lanes.filter((lane) => lane.cut).map((lane) => lane.ticks.length - 1);
  const most = Math.max(...lanes.map((lane) => lane.visits));
  const clock = cuts.length ? Math.min(...cuts) : most;
  const ranked = [...lanes].sort((one, other) => one.visits - other.visits);
  const [status, say] = narrator();
  const track = html("div.lanes");

  function laneView(lane, tick) {
    const over = tick > clock;
    const home = over || (tick >= lane.visits && !lane.cut);
    const frame = lane.ticks[Math.min(tick, lane.ticks.length - 1)];
    const { steps, prunes } = over ? lane : frame;
    const width = (visits) => ({
      style: `width:${(100 * visits) / ((over ? most : clock) || 1)}%`,
    });
    const word = lane.turns?.[frame.turn];
    const doing = word
      ? `looking for ${quoted(word)}`
      : tick
        ? "looking for every word at once"
        : "ready";
    const known = !(over && lane.overBudget);
    const found = over ? lane.found : frame.found.length;
    return html(
      "div.lane",
      { style: `--solver:${lane.colour}` },
      html(
        "div",
        {},
        html("b", {}, `${lane.name} `),
        home ? (known ? "✓ finished" : "still going") : doing,
      ),
      boardView(board, over || tick > lane.visits ? { path: [] } : frame),
      html(
        "div.bar",
        {},
        html("i.step", width(steps)),
        html("i.prune", width(known ? prunes : lane.visits)),
      ),
      known
        ? html(
            "div",
            {},
            counter("visits", steps + prunes),
            counter("steps", steps),
            counter("prunes", prunes),
          )
        : html("div", {}, totalOf(lane)),
      known &&
        html(
          "h4",
          {},
          `found ${number(found)} of ${number(total)}${over && lane.derived ? " · counts derived" : ""}`,
        ),
    );
  }

  function result() {
    const [winner, second] = ranked;
    const scores = ranked.map((lane) => `${lane.name}, ${totalOf(lane)}`).join("; ");
    const tie = winner.overBudget ? "Nobody has finished" : "It is a tie for first place";
    const verdict = winner.visits === second.visits ? tie : `The ${winner.name} solver wins`;
    const cut = cuts.length
      ? `The replay was cut at ${plural(clock, "visit")}, and the count ran on. `
      : "";
    return `${cut}${verdict}: ${scores}.`;
  }

  function draw(tick) {
    track.replaceChildren(...lanes.map((lane) => laneView(lane, tick)));
    if (tick > clock) return say("find", cuts.length ? "Cut" : "Result", result());
    if (!tick)
      return say(
        "",
        "Ready",
        "Each solver makes one visit at every tick of the clock. Press Play.",
      );
    const home = ranked.filter((lane) => !lane.cut && lane.visits <= tick);
    const news = home.map((lane) => `The ${lane.name} solver finished in ${totalOf(lane)}.`);
    say("", `Tick ${number(tick)}`, news.join(" ") || "Nobody has finished yet.");
  }

  const found = (lane) =>
    lane.ticks.flatMap((frame, tick) => (frame.isNew && tick <= clock ? [tick] : []));
  const finds = [...new Set(lanes.flatMap(found))].sort((one, other) => one - other);
  const speed = clock > 400 ? 100 : clock > 100 ? 20 : 5;
  const { controls, keys, stop } = transport({ last: clock + 1, speed, finds, draw, status });
  return { parts: [track, status, controls], keys, stop };
}

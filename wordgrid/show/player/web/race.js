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
  for (const frame of frames) {
    if (isVisit(frame) || frame.kind === "find") ticks[visitsOf(frame)] = frame;
  }
  return ticks;
}

const totalOf = (lane) => `${lane.counted ? "" : "over "}${plural(lane.visits, "visit")}`;

export function mount({ board, lanes, total }) {
  for (const lane of lanes) lane.ticks = ticksOf(board, lane);
  const cuts = lanes.filter((lane) => lane.cut).map((lane) => lane.ticks.length - 1);
  const ranked = [...lanes].sort((one, other) => one.visits - other.visits);
  const most = ranked.at(-1).visits;
  const clock = Math.min(most, ...cuts);
  const isHome = (lane, tick) => (tick > clock ? lane.counted : !lane.cut && tick >= lane.visits);
  const [status, say] = narrator();
  const track = html("div.lanes");
  const limit = cuts.length ? `The first ${number(clock)} ticks are shown, then the result. ` : "";

  // `scale` is the number of visits that fills the bar.
  function tally({ steps, prunes, found }, scale) {
    const part = (kind, visits) => html(`i.${kind}`, { style: `width:${(100 * visits) / scale}%` });
    return html(
      "div.tally",
      {},
      counter("visits", steps + prunes),
      html("div.bar", {}, part("step", steps), part("prune", prunes)),
      counter("steps", steps),
      counter("prunes", prunes),
      html("h4", {}, `found ${number(found)} of ${number(total)}`),
    );
  }

  function laneView(lane, tick) {
    const over = tick > clock;
    const finish = lane.ticks.findLast((frame) => frame.isNew) ?? lane.ticks[0];
    const frame = lane.ticks[tick] ?? lane.ticks.at(-1);
    const word = lane.turns?.[frame.turn];
    let doing = lane.turns ? "one word at a time" : "every word at once";
    if (isHome(lane, tick)) doing = `✓ finished${over && lane.derived ? " (counts derived)" : ""}`;
    else if (over) doing = `unfinished after ${plural(lane.visits, "visit")}`;
    else if (word) doing = `looking for ${quoted(word)}`;
    const heading = html("div.runner", {}, html("b", {}, lane.name), ` ${doing}`);
    const picture = boardView(board, over || tick > lane.visits ? finish : frame);
    const numbers = over
      ? tally(lane, most)
      : tally({ ...frame, found: frame.found.length }, clock);
    if (over && !lane.counted) numbers.style.visibility = "hidden";
    const parts = [heading, html("div.board", {}, picture), numbers];
    return html("div.lane", { style: `--solver:${lane.colour}` }, parts);
  }

  // A solver that was stopped at its budget may need any number of visits, so it cannot win.
  function verdict([first, second]) {
    if (!lanes.some((lane) => lane.counted)) return "Nobody has finished";
    if (!first.counted) return "It is too soon to name a winner";
    if (first.visits === second.visits) return "It is a tie for first place";
    return `The ${first.name} solver wins`;
  }

  function result() {
    const scores = ranked.map((lane) => `${lane.name}, ${totalOf(lane)}`).join("; ");
    const cut = `The replay was cut at ${plural(clock, "visit")}, and the count ran on. `;
    return `${cuts.length ? cut : ""}${verdict(ranked)}: ${scores}.`;
  }

  function draw(tick) {
    track.replaceChildren(...lanes.map((lane) => laneView(lane, tick)));
    const home = ranked.filter((lane) => isHome(lane, tick));
    const news = home.map((lane) => `The ${lane.name} solver finished in ${totalOf(lane)}.`);
    if (tick > clock) say("find", "Result", result());
    else if (tick) say("", `Tick ${number(tick)}`, news.join(" ") || "Nobody has finished yet.");
    else say("", "Ready", `Each solver makes one visit at every tick. ${limit}Press Play.`);
  }

  const everyTick = Array.from({ length: clock + 1 }, (_, tick) => tick);
  const finds = everyTick.filter((tick) => lanes.some((lane) => lane.ticks[tick]?.isNew));
  const speed = ranked[0].visits > 400 ? 100 : clock > 150 ? 20 : 5;
  const last = clock + 1;
  const { controls, remote } = transport({ last, speed, finds, draw, status, runs: true });
  return { parts: [track, status, controls], ...remote };
}

// The buttons, scrubber and keys that move through numbered frames.
import { html, number } from "./dom.js";
import { button, enable } from "./shell.js";

const BEAT = 800;
const SPEEDS = [0.5, 1, 2, 5, 20, 100];

// `draw(index, asking)` shows a frame. Next and Play stop short of a frame that the `quiz` asks
// about, and with a quiz Restart goes back to `start`, where the questions begin again.
// `finds` are marked on the scrubber, and `skip(index)` says where a branch ends.
// A clicker moves one frame at a time, unless the player `runs`: then it plays, and then ends.
export function transport(options) {
  const { last, start = 0, speed = 1, finds = [], draw, status, skip, quiz, runs } = options;
  let index, asking, timer;

  function go(target, ask = false) {
    index = Math.max(0, Math.min(last, target));
    asking = ask;
    if (asking || index === last) pause();
    scrubber.value = index;
    scrubber.setAttribute("aria-valuetext", `${number(index)} of ${number(last)}`);
    enable(back, index > 0);
    enable(next, index < last && !asking);
    enable(toFind, nextFind() !== undefined);
    enable(toSkip, skip?.(index) !== undefined);
    draw(index, asking);
  }
  function advance() {
    if (asking) pause();
    else if (quiz?.asks(index + 1)) go(index, true);
    else go(index + 1);
  }
  function pause() {
    clearInterval(timer);
    timer = undefined;
    play.textContent = "Play";
    status.setAttribute("aria-live", "polite");
  }
  function run() {
    clearInterval(timer);
    timer = setInterval(advance, BEAT / pace.value);
    play.textContent = "Pause";
    status.setAttribute("aria-live", "off");
  }
  function toggle() {
    if (timer) return pause();
    if (index === last) restart();
    else advance();
    if (!asking && index < last) run();
  }
  function restart() {
    pause();
    quiz?.forget();
    if (quiz) go(start, quiz.asks(start + 1));
    else go(0);
  }
  function page(turn) {
    if (turn > 0 ? index === last : index <= start) return false;
    if (turn < 0) keys[runs ? "Home" : "ArrowLeft"]();
    else if (runs) keys[timer ? "End" : " "]();
    else if (asking) jump(index + 1);
    else keys.ArrowRight();
    return true;
  }
  function jump(target) {
    pause();
    if (target !== undefined) go(target);
  }
  const nextFind = () => finds.find((find) => find > index);

  const keys = {
    Home: restart,
    End: () => jump(last),
    ArrowLeft: () => jump(asking ? index : index - 1),
    ArrowRight: () => {
      pause();
      advance();
    },
    " ": toggle,
    f: () => jump(nextFind()),
    b: () => jump(skip?.(index)),
  };
  const back = button("Back", keys.ArrowLeft, "Left arrow");
  const play = button("Play", toggle, "Space");
  const next = button("Next", keys.ArrowRight, "Right arrow");
  const toStart = button("Restart", restart, "Home");
  const toEnd = button("End", keys.End, "End");
  const toFind = button("Next find", keys.f, "F");
  const toSkip = button("Skip branch", keys.b, "B: on to where this branch ends");
  play.className = "toggle";
  next.className = "main";
  const speeds = SPEEDS.map((value) => html("option", { value }, `${value}×`));
  const pace = html("select", { "aria-label": "Speed", onchange: () => timer && run() }, speeds);
  pace.value = speed;
  const oninput = () => jump(Number(scrubber.value));
  const scrubber = html("input", { type: "range", max: last, "aria-label": "Position", oninput });
  const flags = finds.map((find) => html("i", { style: `left:${(100 * find) / last}%` }));

  const extras = [finds.length > 0 && toFind, skip && toSkip, pace];
  const track = html("div.scrubber", {}, html("div", {}, flags), scrubber);
  const controls = html("div.row.controls", {}, toStart, back, play, next, toEnd, extras, track);
  go(start, quiz?.asks(start + 1));
  return { controls, remote: { keys, page, stop: pause }, go, next };
}

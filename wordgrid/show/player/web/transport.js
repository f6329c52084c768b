// The buttons, scrubber and keys that move through numbered frames.
import { html, number } from "./dom.js";
import { button, enable } from "./shell.js";

const BEAT = 800;
const SPEEDS = [0.5, 1, 2, 5, 20, 100];

// `draw(index, asking)` shows a frame. Next and Play stop short of a frame that `asks`.
// `finds` are marked on the scrubber, and `skip(index)` says where a branch ends.
export function transport({ last, start = 0, speed = 1, finds = [], draw, status, skip, asks }) {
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
    if (asks?.(index + 1)) go(index, true);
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
    run();
    if (index === last) go(0);
    else advance();
  }
  function jump(target) {
    pause();
    if (target !== undefined) go(target);
  }
  const nextFind = () => finds.find((find) => find > index);

  const keys = {
    Home: () => jump(0),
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
  const toFind = button("Next find", keys.f, "F");
  const toSkip = button("Skip branch", keys.b, "B: on to where the path's last tile is unmarked");
  play.className = "toggle";
  next.className = "main";
  const options = SPEEDS.map((value) => html("option", { value }, `${value}×`));
  const pace = html("select", { "aria-label": "Speed", onchange: () => timer && run() }, options);
  pace.value = speed;
  const oninput = () => jump(Number(scrubber.value));
  const scrubber = html("input", { type: "range", max: last, "aria-label": "Position", oninput });
  const flags = finds.map((find) => html("i", { style: `left:${(100 * find) / last}%` }));

  const buttons = [
    button("Restart", keys.Home, "Home"),
    back,
    play,
    next,
    button("End", keys.End, "End"),
  ];
  const extras = [finds.length > 0 && toFind, skip && toSkip, pace];
  const track = html("div.scrubber", {}, html("div", {}, flags), scrubber);
  const controls = html("div.row.controls", {}, buttons, extras, track);
  go(start, Boolean(asks?.(start + 1)));
  return { controls, keys, stop: pause, go, next };
}

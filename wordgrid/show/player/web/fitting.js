// Arranges a tree's pane so that as much as possible of the tree can be read at once.

const SMALL_TEXT = 10.5;
// Text may be this much smaller again, if that brings the whole tree into view.
const SQUEEZE = 0.8;
// In order of preference. A wide tree has the code beneath it, and a sideways one is read across.
const ARRANGEMENTS = ["", "wide", "sideways", "wide sideways"];

export function fitTree(pane) {
  const isProjected = pane.matches(".projected *");
  pane.style.cssText = "";
  const { fontSize, maxHeight } = getComputedStyle(pane);
  const size = parseFloat(fontSize);
  const [least, most] = isProjected ? [1, 1.3] : [SMALL_TEXT / size, 1];

  function scaleIn(arrangement) {
    pane.className = `tree ${arrangement}`;
    const { offsetWidth, offsetHeight } = pane.firstChild;
    const height = isProjected ? pane.clientHeight : parseFloat(maxHeight);
    return Math.min(most, 0.96 * Math.min(pane.offsetWidth / offsetWidth, height / offsetHeight));
  }

  const scales = ARRANGEMENTS.map(scaleIn);
  const enough = Math.min(least, Math.max(...scales));
  const scale = scaleIn(ARRANGEMENTS[scales.findIndex((each) => each >= enough)]);
  pane.style.setProperty("--text", `${size * (scale < least * SQUEEZE ? least : scale)}px`);
  // The height then stays, so that the buttons keep still while folds open and close.
  const roomToUnfold = pane.querySelector("button") ? 20 * size : 0;
  const height = Math.max(pane.firstChild.offsetHeight + size, roomToUnfold);
  pane.style.setProperty("--whole", `${height}px`);
}

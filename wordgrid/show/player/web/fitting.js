// Arranges a tree's pane so that as much as possible of the tree can be read at once.

const SMALL_TEXT = 10.5;
// Text may be this much smaller again, if that brings the whole tree into view.
const SQUEEZE = 0.8;
// In order of preference. A wide tree has the code beneath it, and a sideways one is read across.
const ARRANGEMENTS = ["", "wide", "sideways", "wide sideways"];
// Playing opens folds, and the tree then grows less if it is sideways.
const FOR_FOLDS = ["sideways", "", "wide sideways", "wide"];

export function fitTree(pane) {
  const isProjected = pane.matches(".projected *");
  const hasFolds = Boolean(pane.querySelector("button"));
  pane.style.cssText = "";
  const { fontSize, maxHeight } = getComputedStyle(pane);
  const size = parseFloat(fontSize);
  const least = isProjected ? 1 : SMALL_TEXT / size;
  const most = isProjected && !hasFolds ? 1.3 : 1;

  function scaleIn(arrangement) {
    pane.className = `tree ${arrangement}`;
    const { offsetWidth, offsetHeight } = pane.firstChild;
    const height = isProjected ? pane.clientHeight : parseFloat(maxHeight);
    return Math.min(most, 0.96 * Math.min(pane.offsetWidth / offsetWidth, height / offsetHeight));
  }

  const arrangements = hasFolds ? FOR_FOLDS : ARRANGEMENTS;
  const scales = arrangements.map(scaleIn);
  const enough = Math.min(least, Math.max(...scales));
  const scale = scaleIn(arrangements[scales.findIndex((each) => each >= enough)]);
  pane.style.setProperty("--text", `${size * (scale < least * SQUEEZE ? least : scale)}px`);
  // The height then stays, so that the buttons keep still while folds open and close.
  const roomToUnfold = hasFolds ? 24 * size : 0;
  const height = Math.max(pane.firstChild.offsetHeight + size, roomToUnfold);
  pane.style.setProperty("--whole", `${height}px`);
}

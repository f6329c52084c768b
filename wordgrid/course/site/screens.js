// The class page: one section to a screen, turned by the keys that a presenter's clicker sends.
(() => {
  const screens = [...document.querySelectorAll(".screen")];
  // Pictures grow or shrink to fill their screen. One that is still too tall scrolls.
  const [SMALLEST, LARGEST] = [0.6, 2.4];
  const TURNS = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

  function fit(screen) {
    const zoomTo = (zoom) => screen.style.setProperty("--zoom", zoom);
    if (document.fullscreenElement) return zoomTo(1);
    for (let zoom = LARGEST * Math.max(1, innerHeight / 720); zoom >= SMALLEST; zoom *= 0.97) {
      zoomTo(zoom);
      if (screen.offsetHeight <= innerHeight) return;
    }
  }

  function fitAll() {
    screens.forEach(fit);
  }

  // A fold that opens, or a player that changes mode, can outgrow its screen.
  const watcher = new ResizeObserver((changes) => {
    requestAnimationFrame(() => changes.forEach((change) => fit(change.target)));
  });
  screens.forEach((screen) => watcher.observe(screen));
  addEventListener("load", fitAll);
  addEventListener("resize", fitAll);
  document.addEventListener("fullscreenchange", fitAll);
  document.addEventListener("toggle", fitAll, true);

  function turnScreen(event) {
    const turn = TURNS[event.key];
    if (!turn || event.altKey || event.ctrlKey || event.metaKey) return;
    const inControl = event.target.closest(".output");
    if (document.fullscreenElement || (inControl && event.key.startsWith("Arrow"))) return;
    const current = screens.findLastIndex((screen) => screen.getBoundingClientRect().top < 2);
    const next = screens[current + turn];
    if (!next) return;
    event.preventDefault();
    // Otherwise the arrow keys would go on driving the last player.
    document.activeElement.blur();
    next.scrollIntoView();
  }

  // Captured, because a player keeps every key that reaches it.
  addEventListener("keydown", turnScreen, true);
})();

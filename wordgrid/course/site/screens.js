// The class page: one section to a screen, run by the two keys that a presenter's clicker sends.
(() => {
  const screens = [...document.querySelectorAll(".screen")];
  const [SMALLEST, LARGEST] = [0.6, 2.4];
  const TURNS = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };
  const playerOf = (screen) => screen.querySelector("[data-player]");
  const playerFillsScreen = () => document.fullscreenElement?.matches("[data-player]");
  let current = 0;
  // After going back a screen, Page Up goes back another, and not through every move of its player.
  let retreating = false;
  let reachedByKeyboard = false;

  // Pictures grow or shrink to fill their screen. One that is still too tall scrolls.
  function zoomToFit(screen) {
    let [fits, tooLarge] = [SMALLEST, LARGEST * Math.max(1, innerHeight / 720)];
    while (tooLarge > 1.01 * fits) {
      const zoom = (fits + tooLarge) / 2;
      screen.style.setProperty("--zoom", zoom);
      if (screen.offsetHeight <= innerHeight) fits = zoom;
      else tooLarge = zoom;
    }
    screen.style.setProperty("--zoom", fits);
    return screen.querySelector(".output img")?.getBoundingClientRect().width;
  }

  function fit(screen) {
    const filler = screen.querySelector("[data-player], wordgrid-chart");
    if (filler) {
      const above = filler.getBoundingClientRect().top - screen.getBoundingClientRect().top;
      const below = parseFloat(getComputedStyle(screen).paddingBottom);
      screen.style.setProperty("--height", `${Math.floor(innerHeight - above - below)}px`);
      return;
    }
    // A tall picture goes beside the text, if it is clearly larger there.
    const layouts = screen.querySelector(":is(.cell:not(.folded), .prose) .highlight, .chart") ? [false] : [false, true];
    const [under, beside] = layouts.map((isBeside) => {
      screen.classList.toggle("beside", isBeside);
      return zoomToFit(screen);
    });
    screen.classList.toggle("beside", beside > 1.03 * under);
    zoomToFit(screen);
  }

  // The address names the screen, so that a reload comes back to it.
  function remember(index) {
    if (index !== current) history.replaceState(null, "", `#${screens[index].id}`);
    current = index;
  }

  function show(index) {
    // A screen met on the way forward is as new, whatever the last class did to it.
    if (index > current) {
      playerOf(screens[index])?.reset();
      for (const fold of screens[index].querySelectorAll("details")) fold.open = false;
    }
    if (index !== current) playerOf(screens[current])?.stop?.();
    retreating = index < current;
    remember(index);
    screens[index].scrollIntoView();
  }

  function layOut() {
    if (playerFillsScreen()) return;
    screens.forEach(fit);
    // A phone resizes whenever its address bar slides away, and must not jump then.
    if (screens[current].offsetHeight <= innerHeight) screens[current].scrollIntoView();
  }

  // Works the screen's player or fold. Returns whether there was anything left to do.
  function moveWithin(screen, turn) {
    if (retreating && turn < 0) return false;
    retreating = false;
    if (playerOf(screen)?.page(turn)) return true;
    const fold = screen.querySelector(turn > 0 ? "details:not(.code, [open])" : "details[open]:not(.code)");
    fold?.toggleAttribute("open");
    return Boolean(fold);
  }

  function click(turn, { shiftKey, repeat }) {
    if (!shiftKey && moveWithin(screens[current], turn)) return;
    // A held key runs to the end of a player, but never on into the next screen's answer.
    if (repeat || !screens[current + turn]) return;
    if (playerFillsScreen()) document.exitFullscreen();
    document.activeElement.blur();
    show(current + turn);
  }

  function onKey(event) {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const player = playerOf(screens[current]);
    const typing = target.isContentEditable || target.matches("textarea, input:not([type=range])");
    const pressing = key === " " && target.matches("button, summary");
    const takesArrows = target === player || target.matches("input, select");
    // Some clickers send Up and Down, so a control that was only clicked on does not take those.
    const steering = takesArrows && (reachedByKeyboard ? /^(Arrow| )/ : /^(ArrowLeft|ArrowRight| )/).test(key);
    if (!key.startsWith("Page") && (typing || pressing || steering)) return;
    if (TURNS[key]) click(TURNS[key], event);
    // The player on show gets its keys wherever the focus is. End never loses the place.
    else if (key === "Enter" || !(player?.press(key) || key === "End")) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function followAddress() {
    const named = screens.findIndex((screen) => `#${screen.id}` === location.hash);
    show(Math.max(0, named));
  }

  function followScrolling() {
    // While a live page builds its cells, the screens shift by themselves.
    if (playerFillsScreen() || document.readyState !== "complete") return;
    const reached = (screen) => screen.getBoundingClientRect().top < innerHeight / 2;
    remember(screens.findLastIndex(reached));
  }

  // A fold that opens, or a cell that is run, can outgrow its screen.
  const watcher = new ResizeObserver((changes) => {
    if (playerFillsScreen()) return;
    requestAnimationFrame(() => changes.forEach(({ target }) => fit(target.parentElement)));
  });
  screens.forEach((screen) => watcher.observe(screen.querySelector(".content")));

  history.scrollRestoration = "manual";
  screens.forEach(fit);
  followAddress();
  addEventListener("load", layOut);
  addEventListener("resize", layOut);
  document.addEventListener("fullscreenchange", layOut);
  addEventListener("hashchange", followAddress);
  addEventListener("keyup", ({ key }) => (reachedByKeyboard ||= key === "Tab"), true);
  addEventListener("pointerdown", () => (reachedByKeyboard = false), true);
  addEventListener("scroll", followScrolling);
  // Captured, because a player keeps every key that reaches it.
  addEventListener("keydown", onKey, true);
})();

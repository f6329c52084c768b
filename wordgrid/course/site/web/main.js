// Brings a page to life, and keeps it in step with the saved work.
import { html, plural } from "../../../show/player/web/dom.js";
import { Cell, button } from "./cell.js";
import { LESSONS, ORIGINALS, cellsOf, isFinished, lessonNamed, strays } from "./course.js";
import { downloadNote, keepingBars } from "./keeping.js";
import { dependencies } from "./names.js";
import { Runner } from "./running.js";
import { lastPlace, newKey, passes, saveCell, savePlace } from "./saved.js";
import { watchSaved, workIsUnstored } from "./saved.js";
import { transferButtons } from "./transfer.js";

const CANNOT_START =
  "Python could not start in this browser, so cells cannot be run. You can still read the lesson, " +
  "work its players and write your answers. A newer browser, or another device, may do better.";

// The code that gave each of the lesson's stored outputs, by key.
function storedBases(lesson) {
  const code = lesson.cells.filter(({ key }) => key);
  const found = dependencies(code.map(({ source }) => source));
  return new Map(code.map(({ key }, place) => [key, found[place].basis]));
}

function startCells(lesson) {
  const [cells, stored] = [new Map(), storedBases(lesson)];
  const inOrder = () => [...document.querySelectorAll(".cell")].flatMap(({ id }) => cells.get(id) ?? []);
  const trouble = html("p.trouble", { role: "alert", hidden: "" }, CANNOT_START);
  document.querySelector(".work")?.append(trouble);
  const runner = new Runner(inOrder, (isReady) => (trouble.hidden = isReady));
  watchSaved(() => {
    const [wanted, passed] = [cellsOf(lesson).filter(({ key }) => key), passes()];
    let previous;
    for (const record of wanted) {
      const { key, after, source } = record;
      if (after && !cells.has(key)) {
        previous?.after(html("div.cell.own", { id: key }, html("div.highlight"), html("div.outputs")));
      }
      const element = (previous = document.getElementById(key));
      if (cells.has(key)) cells.get(key).follow(source);
      else if (element) cells.set(key, new Cell(element, record, lesson.name, runner, stored.get(key)));
      element?.classList.toggle("passed", passed.has(record.exercise));
    }
    for (const [key, cell] of cells) {
      if (wanted.some((record) => record.key === key)) continue;
      if (runner.current?.cell === cell) runner.stop();
      cell.element.remove();
      cells.delete(key);
    }
    dependencies(wanted.map(({ source }) => source)).forEach((found, place) => {
      cells.get(wanted[place].key)?.depend(found);
    });
  });
}

function startIndex() {
  const exercisesOf = (lesson) => lesson.cells.filter((cell) => cell.exercise);
  watchSaved(() => {
    const [passed, [lastName, lastKey]] = [passes(), lastPlace()];
    const isPassed = (cell) => passed.has(cell.exercise);
    const tally = (cells) => `${cells.filter(isPassed).length} of ${cells.length}`;
    document.querySelectorAll(".contents .tally").forEach((node, index) => {
      const cells = exercisesOf(LESSONS[index]);
      node.textContent = cells.length ? `${cells.every(isPassed) ? "✓ " : ""}${tally(cells)}` : "";
    });
    document.querySelector("#progress").textContent =
      `${tally(LESSONS.flatMap(exercisesOf))} exercises passed`;

    // Where they last worked, or if that lesson is finished, the next that is not.
    const last = lessonNamed(lastName);
    const unfinished = (lesson) => !isFinished(lesson);
    const next = LESSONS.slice(Math.max(0, LESSONS.indexOf(last))).find(unfinished) ?? last ?? LESSONS[0];
    const anchor = next === last && ORIGINALS.get(lastKey)?.lesson === lastName ? `#${lastKey}` : "";
    const link = document.querySelector("#continue");
    link.href = `${encodeURIComponent(next.name)}.html${anchor}`;
    link.textContent = `${last || passed.size ? "Continue" : "Start"}: ${next.title}`;
  });
}

// The same drawer offers back a lesson's stray work, or on the index, every lesson's.
function strayDrawer(lesson) {
  const [summary, list] = [html("summary"), html("div")];
  const why = "You reset its cell, the lesson has changed, or a loaded file took its place.";
  const drawer = html("details.strays", {}, summary, html("p", {}, why), list);
  const item = ({ key, source }) => {
    const discard = () => confirm("Discard this code for good?") && saveCell(key, null);
    const putBack = () => {
      const [own, after] = [newKey(), lesson.cells.findLast((cell) => cell.key).key];
      saveCell(own, { lesson: lesson.name, after, source });
      if (!workIsUnstored()) saveCell(key, null);
      document.getElementById(own)?.scrollIntoView();
    };
    const buttons = [lesson && button("Put in a cell", putBack), button("Discard", discard)];
    return html("div", {}, html("pre.highlight", {}, source), html("div.buttons", {}, buttons));
  };
  let shown;
  watchSaved(() => {
    const found = strays(lesson).filter(({ source }) => source.trim());
    if (shown === (shown = JSON.stringify(found))) return;
    drawer.hidden = !found.length;
    drawer.open ||= found.some(({ resetFrom }) => !resetFrom);
    summary.textContent = `Your earlier work: ${plural(found.length, "cell")} with no place now`;
    list.replaceChildren(...found.map(item));
  });
  return drawer;
}

// Only a hosted site can be installed. From disk, asking would be an error.
function offerInstalling() {
  if (!location.protocol.startsWith("http")) return;
  document.head.append(html("link", { rel: "manifest", href: "manifest.json" }));
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

function start() {
  const lesson = lessonNamed(document.body.dataset.lesson);
  if (lesson) startCells(lesson);
  else startIndex();
  document.querySelector(".work")?.append(transferButtons(lesson), downloadNote(lesson), strayDrawer(lesson));
  document.querySelector(".onward")?.before(downloadNote(lesson));
  document.body.append(...keepingBars(lesson));
  addEventListener("beforeunload", (event) => workIsUnstored() && event.preventDefault());
  if (lesson && lastPlace()[0] !== lesson.name) savePlace(lesson.name, "");
  offerInstalling();
}

start();

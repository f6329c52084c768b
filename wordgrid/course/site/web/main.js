// Brings a page to life, and keeps it in step with the saved work.
import { html, plural } from "../../../show/player/web/dom.js";
import { Cell, button } from "./cell.js";
import { LESSONS, ORIGINALS, cellsOf, lessonNamed, strays } from "./course.js";
import { Runner } from "./running.js";
import { lastPlace, newKey, passes, saveCell, savePlace } from "./saved.js";
import { storageFails, watchSaved, workIsUnstored } from "./saved.js";
import { download, transferButtons } from "./transfer.js";

const UNSAVED =
  "Your work is not being saved: this browser's storage is full or turned off. " +
  "Download it before you leave this page. ";

function startCells(lesson) {
  const cells = new Map();
  const runner = new Runner((cell) => {
    const inOrder = [...document.querySelectorAll(".cell")].map(({ id }) => cells.get(id));
    return inOrder.slice(0, Math.max(0, inOrder.indexOf(cell))).filter(Boolean);
  });
  watchSaved(() => {
    const [wanted, passed] = [cellsOf(lesson).filter(({ key }) => key), passes()];
    let previous;
    for (const record of wanted) {
      const { key, after, source } = record;
      if (after && !cells.has(key)) {
        previous?.after(html("div.cell.own", { id: key }, html("div.highlight"), html("div.outputs")));
      }
      // The class shows some cells' pictures without their code.
      const element = (previous = document.getElementById(key));
      if (cells.has(key)) cells.get(key).follow(source);
      else if (element) cells.set(key, new Cell(element, record, lesson.name, runner));
      element?.classList.toggle("passed", passed.has(record.exercise));
    }
    for (const [key, cell] of cells) {
      if (wanted.some((record) => record.key === key)) continue;
      if (runner.current?.cell === cell) runner.stop();
      cell.element.remove();
      cells.delete(key);
    }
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
    const unfinished = (lesson) => exercisesOf(lesson).some((cell) => !cell.stretch && !isPassed(cell));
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
  const why = "The lesson has changed, or a loaded file took their place.";
  const drawer = html("details.strays", { open: "" }, summary, html("p", {}, why), list);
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
    summary.textContent = `Your earlier work: ${plural(found.length, "cell")} with no place now`;
    list.replaceChildren(...found.map(item));
  });
  return drawer;
}

function start() {
  const lesson = lessonNamed(document.body.dataset.lesson);
  if (lesson) startCells(lesson);
  else startIndex();
  document.querySelector(".work")?.append(transferButtons(lesson), strayDrawer(lesson));

  const warning = html("p.warning", { role: "alert" }, UNSAVED, button("Download", () => download(lesson)));
  document.body.append(warning);
  watchSaved(() => (warning.hidden = !storageFails()));
  addEventListener("beforeunload", (event) => workIsUnstored() && event.preventDefault());
  if (lesson && lastPlace()[0] !== lesson.name) savePlace(lesson.name, "");
}

start();

// "Download my work" and "Load my work": an ordinary notebook, with our notes in its metadata.
import { html, plural } from "../../../show/player/web/dom.js";
import { button } from "./cell.js";
import { LESSONS, ORIGINALS, cellsOf, strays } from "./course.js";
import { PAGES_APART, VERSION, newKey, noteDownloaded, passes } from "./saved.js";
import { saveCell, savePasses, savedCells } from "./saved.js";

const STRAYS = "## Earlier work\n\nThese cells have no place in the lesson, so they are not run.";
const APART = "From disk, Firefox keeps each lesson's work apart: download or load it in the lesson.";

// One lesson, or else every lesson that has been begun.
function notebookOf(lesson) {
  const begun = (each) => cellsOf(each).some((cell) => cell.key && cell.source !== cell.original);
  const cells = (lesson ? [lesson] : LESSONS.filter(begun)).flatMap(cellsOf).map((cell) => {
    const { source, key, original, after, lesson } = cell;
    if (!key) return { cell_type: "markdown", metadata: {}, source };
    const metadata = { wordgrid: { key, original, after, lesson } };
    return { cell_type: "code", metadata, source, outputs: [], execution_count: null };
  });
  if (strays(lesson).length) cells.push({ cell_type: "markdown", metadata: {}, source: STRAYS });
  for (const { source, ...wordgrid } of strays(lesson)) {
    cells.push({ cell_type: "raw", metadata: { wordgrid }, source });
  }
  const metadata = {
    kernelspec: { name: "python3", display_name: "Python 3", language: "python" },
    wordgrid: { version: VERSION, passed: [...passes()].sort() },
  };
  const numbered = cells.map((cell, index) => ({ id: `cell-${index}`, ...cell }));
  return { nbformat: 4, nbformat_minor: 5, metadata, cells: numbered };
}

export function download(lesson) {
  const text = JSON.stringify(notebookOf(lesson), null, 1);
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-ipynb+json" }));
  html("a", { href, download: `my-${lesson?.name ?? "wordgrid-course"}.ipynb` }).click();
  for (const { name } of lesson ? [lesson] : LESSONS) noteDownloaded(name);
}

// A file's code cells, each with our note on it. One that was made in Jupyter has none.
function read(text) {
  const { cells, metadata } = JSON.parse(text);
  const textOf = (cell) => [cell.source].flat().join("").replace(/\r\n?/g, "\n");
  const code = cells
    .filter((cell) => cell.cell_type === "code" || cell.metadata?.wordgrid)
    .map((cell) => ({ ...cell.metadata?.wordgrid, source: textOf(cell) }));
  return { code, version: metadata.wordgrid?.version, passed: [...(metadata.wordgrid?.passed ?? [])] };
}

function keyOf({ key, source }, here) {
  const exercise = source.match(/^\s*check\(\s*["']([\w-]+)["']/m)?.[1];
  const same = [...ORIGINALS.values()].filter((cell) => cell.source === source);
  return key ?? exercise ?? (same.find((cell) => cell.lesson === here) ?? same[0])?.key;
}

// Returns how many cells changed. Nothing is lost: what a cell held before becomes a stray.
function restore(code, lesson) {
  const met = new Set();
  let [place, above, changed] = [{ lesson: lesson?.name }, undefined, 0];
  for (const cell of code) {
    const { source } = cell;
    let key = keyOf(cell, place.lesson);
    if (met.has(key)) key = undefined;
    met.add(key);
    const original = ORIGINALS.get(key);
    if (original) place = { lesson: original.lesson, after: key };
    const newcomer = key ?? newKey(above);
    above = original ? undefined : newcomer;
    const own = key ? { lesson: cell.lesson ?? place.lesson, after: cell.after } : place;
    const record = original ? { lesson: original.lesson, source } : { ...own, source };
    const saved = savedCells();
    const before = saved.get(key);
    const untouched = source === cell.original || source === original?.source || !source.trim();
    const known = (each) => each.source === source && each.after === record.after;
    if (untouched || before?.source === source || (!key && [...saved.values()].some(known))) continue;
    if (before) saveCell(newKey(), { lesson: before.lesson, source: before.source });
    saveCell(newcomer, record);
    changed += 1;
  }
  return changed;
}

async function load(file, lesson) {
  let work;
  try {
    work = read(await file.text());
  } catch {
    return `${file.name} is not a notebook, so nothing was loaded.`;
  }
  if (work.version > VERSION) return `${file.name} needs a newer site, so nothing was loaded.`;
  const changed = restore(work.code, lesson);
  savePasses(work.passed);
  return `Loaded ${file.name}: ${plural(changed, "cell")} changed.`;
}

export function transferButtons(lesson) {
  if (PAGES_APART && !lesson) return html("p.note", {}, APART);
  const said = html("span", { role: "status" });
  const onchange = async () => {
    said.textContent = await load(picker.files[0], lesson);
    picker.value = "";
  };
  const picker = html("input", { type: "file", hidden: "", onchange });
  return html(
    "div.buttons.transfer",
    {},
    button("Download my work", () => download(lesson)),
    button("Load my work", () => picker.click()),
    picker,
    said,
  );
}

// The lessons with the learner's work laid over them. The export supplies COURSE.
/* global COURSE */
import { passes, savedCells } from "./saved.js";

export const LESSONS = COURSE;
export const lessonNamed = (name) => LESSONS.find((lesson) => lesson.name === name);
const codeCells = LESSONS.flatMap(({ cells }) => cells.filter(({ key }) => key));
export const ORIGINALS = new Map(codeCells.map((cell) => [cell.key, cell]));

// Saved cells that are not the lessons', in order.
function extraCells() {
  const extra = [...savedCells()].filter(([key]) => !ORIGINALS.has(key));
  return extra.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, record]) => ({ ...record, key }));
}

// A lesson's cells as the learner has them, with their own among them. Prose has no key.
export function cellsOf(lesson) {
  const [saved, extra] = [savedCells(), extraCells()];
  return lesson.cells.flatMap((cell) => {
    if (!cell.key) return cell;
    const source = saved.get(cell.key)?.source ?? cell.source;
    const own = extra.filter(({ after }) => after === cell.key);
    return [{ ...cell, source, original: cell.source }, ...own];
  });
}

export function isFinished(lesson) {
  const passed = passes();
  return lesson.cells.every(({ exercise, stretch }) => !exercise || stretch || passed.has(exercise));
}

// Work whose cell has changed or gone, or that Reset or a load displaced: a lesson's, or else all.
export const strays = (lesson) =>
  extraCells().filter((cell) => !ORIGINALS.has(cell.after) && (!lesson || cell.lesson === lesson.name));

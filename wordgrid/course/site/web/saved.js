// The learner's work in localStorage. Each cell and each pass has an entry of its own, so that
// two tabs never write over one another. docs/site.md gives the form.

export const VERSION = 1;
const PREFIX = `wordgrid/${VERSION}/`;

// What the browser would not store. It lasts as long as the page does.
const unstored = new Map();
const listeners = [];

function entries(kind) {
  let stored = [];
  try {
    stored = Object.entries(localStorage);
  } catch {
    // Refused. Writing says so.
  }
  const start = `${PREFIX}${kind}/`;
  return [...new Map([...stored, ...unstored])]
    .filter(([name, text]) => name.startsWith(start) && text !== null)
    .map(([name, text]) => [name.slice(start.length), text]);
}

function write(name, text) {
  unstored.set(PREFIX + name, text);
  for (const [key, value] of unstored) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      unstored.delete(key);
    } catch {
      // Refused or full. It is tried again at the next write.
    }
  }
  listeners.forEach((listener) => listener());
}

function parsed(text) {
  try {
    const record = JSON.parse(text);
    if (typeof record.source === "string") return record;
  } catch {
    // Damaged, and so offered back as it stands.
  }
  return { source: text };
}

// By key: {lesson, source}. A cell of the learner's own has the key that it comes `after`, and
// text that Reset replaced has the key of the cell that it was `resetFrom`.
export const savedCells = () => new Map(entries("cell").map(([key, text]) => [key, parsed(text)]));
export const saveCell = (key, record) => write(`cell/${key}`, record && JSON.stringify(record));
// The learner's own cells stand in the order of their keys. This one sorts straight after `above`.
export const newKey = (above) =>
  `${above ?? "own"}-${(1e14 - Date.now()).toString(36)}${Math.random().toString(36).slice(2, 5)}`;

const workIn = (lesson) => JSON.stringify([...savedCells()].filter(([, cell]) => cell.lesson === lesson).sort());
export const noteDownloaded = (lesson) => write(`downloaded/${lesson}`, workIn(lesson));
export const workIsDownloaded = (lesson) => new Map(entries("downloaded")).get(lesson) === workIn(lesson);

export const passes = () => new Set(entries("passed").map(([name]) => name));
export function savePasses(names) {
  const known = passes();
  for (const name of names) if (!known.has(name)) write(`passed/${name}`, "1");
}

// The lesson that was last worked in, and the cell.
export const lastPlace = () => entries("place")[0]?.[1].split("/") ?? [];
export const savePlace = (lesson, key) => lesson === "class" || write("place/last", `${lesson}/${key}`);

export const storageFails = () => unstored.size > 0;
export const workIsUnstored = () => [...unstored.keys()].some((key) => /\/(cell|passed)\//.test(key));

// Calls `listener` now, and after any change here, in another tab, or while the page was away.
export function watchSaved(listener) {
  listeners.push(listener);
  addEventListener("storage", listener);
  addEventListener("pageshow", listener);
  listener();
}

// From disk, Firefox gives each page a storage of its own. So there, links carry the progress.
export const PAGES_APART = location.protocol === "file:" && navigator.userAgent.includes("Firefox");
if (PAGES_APART) {
  const carried = new URLSearchParams(location.search);
  savePasses(carried.get("passed")?.match(/[\w-]+/g) ?? []);
  if (carried.get("place")) write("place/last", carried.get("place"));
  addEventListener("click", ({ target }) => {
    const link = target.closest("a[href*='.html']");
    const progress = { passed: [...passes()].join(" "), place: lastPlace().join("/") };
    if (link?.protocol === "file:") link.search = new URLSearchParams(progress);
  });
}

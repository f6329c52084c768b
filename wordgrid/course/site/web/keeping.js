// A browser may erase a site's storage: Safari does after seven days' use without a visit. So ask
// it not to, and until it agrees, show what has not been downloaded.
import { html } from "../../../show/player/web/dom.js";
import { button } from "./cell.js";
import { LESSONS, isFinished } from "./course.js";
import { savedCells, storageFails, watchSaved, workIsDownloaded } from "./saved.js";
import { download } from "./transfer.js";

const UNSAVED =
  "Your work is not being saved: this browser's storage is full or turned off. " +
  "Download it before you leave this page. ";
const MAY_ERASE = "This browser may erase it, as Safari does after seven days without a visit.";
const FINISHED = `You have finished this lesson. Keep a copy of your work? ${MAY_ERASE} `;

let promised; // undefined until the browser has answered
let asked = false;

// Firefox puts the question to the learner, so it waits until there is work to keep.
async function askToKeep() {
  const ask = savedCells().size > 0;
  if (promised || asked || (!ask && promised !== undefined)) return;
  asked = ask;
  promised = Boolean(navigator.standalone || (await navigator.storage?.persisted?.().catch(() => {})));
  dispatchEvent(new Event("storage"));
  if (!ask || promised) return;
  promised = Boolean(await navigator.storage?.persist?.().catch(() => {}));
  dispatchEvent(new Event("storage"));
}

// Of one lesson, or with none given, of the whole course.
function atRisk(lesson) {
  const begun = [...savedCells().values()].filter(({ source }) => source.trim()).map((cell) => cell.lesson);
  const lessons = (lesson ? [lesson] : LESSONS).filter(({ name }) => begun.includes(name));
  return promised === false ? lessons : [];
}

const undownloaded = (lesson) => atRisk(lesson).some(({ name }) => !workIsDownloaded(name));

export function downloadNote(lesson) {
  const note = html("p.note.kept");
  watchSaved(() => {
    const words = undownloaded(lesson) ? `Some work is not downloaded. ${MAY_ERASE}` : "All work is downloaded.";
    note.textContent = atRisk(lesson).length ? words : "";
  });
  return note;
}

// At the foot of the window: that saving fails, or else one offer, when the lesson is finished.
export function keepingBars(lesson) {
  const save = () => button("Download", () => download(lesson), "main");
  const failing = html("p.warning", { role: "alert" }, UNSAVED, save());
  const decline = button("Not now", () => (offer.hidden = true));
  const offer = html("p.warning.offer", { role: "status", hidden: "" }, FINISHED, save(), " ", decline);
  let finished = !lesson || isFinished(lesson);
  watchSaved(() => {
    askToKeep();
    failing.hidden = !storageFails();
    if (!finished && (finished = isFinished(lesson))) offer.hidden = false;
    if (storageFails() || !undownloaded(lesson)) offer.hidden = true;
  });
  return [failing, offer];
}

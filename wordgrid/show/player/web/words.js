// The word list as a row of chips, each ticked once it is found.
import { html, number } from "./dom.js";

// A short list is shown whole. Of a long one, `words` is null and only the last finds are shown.
export function wordChips(words, total, found) {
  const chip = (word) =>
    found.includes(word)
      ? html("span.chip.find", {}, `✓ ${word}`)
      : html("span.chip", {}, `· ${word}`);
  const tally = html("h4", {}, `found ${number(found.length)} of ${number(total)}`);
  const latest = html("div.row.latest", {}, found.slice(-6).reverse().map(chip));
  return [tally, ...(words?.map(chip) ?? [latest])];
}

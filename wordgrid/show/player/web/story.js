// What the player of a tree says at each frame: a tone, a badge and a sentence.
import { html, number } from "./dom.js";

const python = (...text) => html("code", {}, text);

function called({ box }, variables) {
  const choice = variables && box.parent ? `${variables} = ${box.label}` : box.label;
  const call = [`Call ${number(box.number)} begins: `, python(choice), "."];
  if (!box.first) return ["step", "Call", call];
  const earlier = ` Call ${number(box.first.number)} began in the same state.`;
  return ["repeat", "Repeat", [...call, earlier]];
}

function returned({ box, text, left }) {
  const value = [`Call ${number(box.number)} returns`, ...(text ? [" ", python(text)] : []), "."];
  const changes = left.flatMap(([name, now]) => {
    const was = box.state.get(name);
    const both = was && now !== was ? [": it was ", python(was), ", and is now ", python(now)] : [];
    return [" It leaves ", python(name), " changed", ...both, "."];
  });
  if (left.length) return ["prune", "Left changed", [...value, ...changes]];
  if (!box.marks.includes("prune")) return ["", "Return", value];
  return ["prune", "Dead end", [...value, " It made no calls, and found nothing."]];
}

function changed({ variable, parts: [front, middle, back] }) {
  return [python(variable), " is now ", python(front, html("mark", {}, middle), back), "."];
}

export function story(frame, data) {
  const { kind, text, variable, value } = frame;
  switch (kind) {
    case "whole":
      return ["", "Overview", `${data.summary} Press Next to watch it grow.`];
    case "call":
      return called(frame, data.variables);
    case "return":
      return returned(frame);
    case "choose":
      return ["step", "Choose", changed(frame)];
    case "change":
      return ["step", "Change", changed(frame)];
    case "unchoose":
      return ["", "Un-choose", [python(variable), " is back to ", python(value), "."]];
    case "collect": {
      const fate = variable ? [" goes into ", python(variable), "."] : [" is yielded."];
      return ["find", "Answer", [python(text), ...fate]];
    }
    case "cached": {
      const answer = text ? python(text) : "the answer";
      return ["cached", "Cached", ["The cache already has ", answer, ", so no call is made."]];
    }
    case "error":
      return ["prune", "Error", python(text)];
    default:
      return ["", data.cut ? "Cut" : "Done", data.summary];
  }
}

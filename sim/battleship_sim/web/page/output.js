// What the workshop says: one status, and the console of what a program prints.

import { find } from "./dom.js";

const MOST_LETTERS = 12_000;
const MOST_LINES = 400;
const REDRAW_MS = 100;

let printed = "";
/** @type {string[]} Each unit's last line, until it is whole. */
let unfinished = [];
let redrawDue = false;

/**
 * @param {string} words
 * @param {"good" | "bad" | ""} mood
 */
export function say(words, mood = "") {
  Object.assign(find("#status"), { textContent: words, className: mood });
  if (mood) find("#status").scrollIntoView({ block: "nearest" }); // on a phone it is further down
}

/** @param {Remark[]} remarks */
export const warnings = (remarks) => remarks.map(({ words }) => `\nWarning, ${words}`).join("");

/** @param {string} text only the end of which is kept, so that no flood can slow the page */
export function print(text) {
  printed = (printed + text).slice(-MOST_LETTERS);
  if (redrawDue) return;
  redrawDue = true;
  setTimeout(() => {
    redrawDue = false;
    const view = find("#console");
    const following = view.scrollHeight - view.scrollTop < view.clientHeight + 30;
    const all = (printed + unfinished.filter(Boolean).join("\n")).slice(-MOST_LETTERS);
    view.textContent = all.split("\n").slice(-MOST_LINES).join("\n");
    if (following) view.scrollTop = view.scrollHeight;
  }, REDRAW_MS);
}

/**
 * Print for one of the units. Its line may come in pieces, and another unit's must not cut it up.
 * @param {number} unit
 * @param {string} text
 */
export function printFrom(unit, text) {
  const start = unit > 1 ? `unit ${unit}: ` : "";
  const lines = ((unfinished[unit] || start) + text.replaceAll("\n", `\n${start}`)).split("\n");
  const last = lines.pop() ?? "";
  unfinished[unit] = last === start ? "" : last.slice(-MOST_LETTERS);
  print(lines.map((line) => `${line}\n`).join(""));
}

export function clearConsole() {
  unfinished = [];
  printed = "";
  find("#console").textContent = "";
}

// What is printed. The screen's panes scroll, so paper gets a copy of their whole contents.

import { find, make } from "./dom.js";

/** @type {Node[] | null} Slips, while they are being printed in place of the view. */
let slips = null;

/** @param {() => Node[]} sheets gives what the view on show has for paper, if it cannot go as it is */
export function onPrint(sheets) {
  addEventListener("beforeprint", () => find("#paper").replaceChildren(...(slips ?? sheets())));
  addEventListener("afterprint", () => {
    slips = null;
    find("#paper").replaceChildren();
  });
}

/**
 * @param {string} heading
 * @param {Element | null} words a worksheet or a verdict
 * @param {Program} program
 */
export function listing(heading, words, { name, source }) {
  const lines = source.trimEnd().split("\n");
  const copy = make("div", { className: "copy" });
  copy.append(...(words?.cloneNode(true).childNodes ?? []));
  for (const element of copy.querySelectorAll("[id]")) element.removeAttribute("id");
  const code = make("ol", { className: "listing" }, ...lines.map((line) => make("li", {}, line)));
  return [make("h1", {}, heading), copy, make("h2", {}, name), code];
}

/** @param {import("./markbook.js").Markbook} book */
export function printSlips(book) {
  const { lessons } = book;
  slips = book.rows.map((row) => {
    const lines = lessons.map(({ number, title, tasks }) => {
      const cell = row.cells[number];
      const { verdict } = cell ?? {};
      const mark = verdict ? `${verdict.stuck ? "" : "✓ "}${verdict.done} of ${tasks}` : "";
      const words =
        verdict?.feedback ?? (cell ? "Not marked yet." : "No work was found for this lesson.");
      return make("tr", {}, make("th", {}, title), make("td", {}, mark), make("td", {}, words));
    });
    const parts = [make("h2", {}, row.label), make("table", {}, ...lines)];
    return make("section", { className: "slip" }, ...parts, make("p", {}, book.comment(row)));
  });
  print();
}

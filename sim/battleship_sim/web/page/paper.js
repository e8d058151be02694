// What is printed. The screen's panes scroll, so paper gets a copy of their whole contents.

import { contents, find, make } from "./dom.js";

/** @type {Element[] | null} What is being printed in place of the view. */
let instead = null;

/** @param {() => Node[]} sheets gives what the view on show has for paper, if it cannot go as it is */
export function onPrint(sheets) {
  addEventListener("beforeprint", () => find("#paper").replaceChildren(...(instead ?? sheets())));
  addEventListener("afterprint", () => {
    instead = null;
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
  const code = make("ol", { className: "listing" }, ...lines.map((line) => make("li", {}, line)));
  return [make("h1", {}, heading), copyOf(words), make("h2", {}, name), code];
}

/**
 * A worksheet loses its buttons, and its hints go to the end.
 * @param {Element | null} words
 */
function copyOf(words) {
  const copy = make("div", { className: "copy" }, ...(words?.cloneNode(true).childNodes ?? []));
  for (const element of copy.querySelectorAll("[id]")) element.removeAttribute("id");
  const hints = [...copy.querySelectorAll("li > details")].flatMap((details, task) =>
    [...details.querySelectorAll("p")].map((hint, step) => {
      hint.prepend(make("b", {}, `${task + 1}.${step + 1} `));
      return hint;
    }),
  );
  for (const element of copy.querySelectorAll(".tools, details")) element.remove();
  const heading = make("h2", {}, "Hints: read one, and try again before you read the next");
  if (hints.length) copy.append(make("div", { className: "hints" }, heading, ...hints));
  return copy;
}

/** @param {string} innerHTML ours, from the builder */
const sheetOf = (innerHTML) => make("div", { innerHTML });

/** @param {Node[][]} parts each of which starts a page */
async function printParts(parts) {
  instead = parts.map((part) => make("section", { className: "part" }, ...part));
  const pictures = instead.flatMap((part) => [...part.querySelectorAll("img")]);
  await Promise.all(pictures.map((picture) => picture.decode()));
  print();
}

export const printPack = () =>
  printParts([
    [make("h1", {}, "The plan for a half term"), sheetOf(contents.plan)],
    ...contents.lessons.map(({ title, notes, solution }) =>
      listing(title, sheetOf(notes), { name: "A solution", source: solution }),
    ),
  ]);

export const printWorksheets = () =>
  printParts(
    contents.lessons.map(({ title, sheet }) => [make("h1", {}, title), copyOf(sheetOf(sheet))]),
  );

/** @param {import("./markbook.js").Markbook} book */
export function printSlips(book) {
  const { lessons } = book;
  instead = book.rows.map((row) => {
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

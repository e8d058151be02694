// One cell of the teacher's view, opened: a pupil's verdict beside their code.

import { find, make } from "./dom.js";
import { addressOf } from "./teacher.js";

/**
 * Fill in the panel for the work at an address, and give that work, or nothing if there is none.
 * @param {import("./markbook.js").Markbook} book
 * @param {string} address
 */
export function showReview(book, address) {
  const { rows, lessons } = book;
  const pieces = lessons.flatMap((lesson) =>
    rows.flatMap((row, at) => {
      const cell = row.cells[lesson.number];
      return cell ? { row, lesson, cell, address: addressOf(at, lesson) } : [];
    }),
  );
  const at = pieces.findIndex((piece) => piece.address === address);
  if (at < 0) return undefined;
  const { row, lesson, cell } = pieces[at];
  find("#previous").setAttribute("href", pieces[at - 1]?.address ?? "#teacher");
  find("#next").setAttribute("href", pieces[at + 1]?.address ?? "#teacher");
  find("#review h2").textContent = row.label;
  find("#review h3").textContent = lesson.title;
  Object.assign(find("#verdict"), {
    className: cell.verdict ? (cell.verdict.stuck ? "bad" : "good") : "",
    textContent: cell.verdict?.lines.join("\n") ?? "Not marked yet.",
  });
  const notes = [cell.file, ...row.notes, ...cell.notes];
  find("#review ul").replaceChildren(...notes.map((note) => make("li", {}, note)));
  /** @type {HTMLTextAreaElement} */
  const comment = find("#review textarea");
  if (comment.value !== book.comment(row)) comment.value = book.comment(row);
  comment.oninput = () => book.setComment(row, comment.value);
  return pieces[at];
}

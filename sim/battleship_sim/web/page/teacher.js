// The teacher's view: the class's marks, pupils by lessons.

import { ask, contents, download, find, fromHex, make, notify } from "./dom.js";
import { chosen, onDrop } from "./given.js";
import { explain, inPython } from "./jobs.js";
import { Markbook } from "./markbook.js";
import { printSlips } from "./paper.js";
import * as store from "./store.js";
import { Tournament } from "./tournament.js";

const LIST_ADVICE =
  "Paste the class list, one pupil a line, to see who has handed in nothing. " +
  "Columns from a spreadsheet will do.";

/**
 * The address of a pupil's work. It has no name in it, since a browser keeps its history.
 * @param {number} at the pupil's row, from 0
 * @param {Lesson} lesson
 */
export const addressOf = (at, lesson) => `#teacher-${at + 1}-${lesson.number}`;

/** @param {string[]} names */
const someOf = (names) =>
  names.slice(0, 3).join(", ") + (names.length > 3 ? ` and ${names.length - 3} more` : "");

export class Teacher {
  book = new Markbook();
  tournament = new Tournament();
  /** For whatever else shows a mark. */
  onChange = () => {};
  /** @type {AbortController | null} */
  #sorting = null;
  /** @type {HTMLSelectElement} */
  #which = find("#which");

  constructor() {
    for (const { number } of contents.lessons) {
      this.#which.add(new Option(`Only as lesson ${number}`, number));
    }
    for (const kind of ["files", "folder"]) {
      /** @type {HTMLInputElement} */
      const picker = find(`#pick-${kind}`);
      find(`#add-${kind}`).onclick = () => picker.click();
      picker.onchange = () => {
        this.#add(chosen(picker.files ?? []));
        picker.value = "";
      };
    }
    onDrop(
      () => find("#marks").checkVisibility(),
      (given) => this.#add(given),
    );
    find("#go-on").onclick = () => this.#attempt(this.book.mark());
    find("#halt").onclick = () => this.#halt();
    find("#class-list").onclick = () => this.#askForList(LIST_ADVICE, this.book.classList);
    find("#knockout").onclick = () => this.tournament.setUp(this.book);
    find("#slips").onclick = () => printSlips(this.book);
    find("#csv").onclick = () => this.#attempt(this.#downloadMarks());
    find("#clear").onclick = () => this.#clear();
    this.book.onChange = (row) => {
      this.draw(row);
      this.onChange();
    };
    let due = 0;
    store.watch((key) => {
      if (!key.startsWith("class/")) return;
      clearTimeout(due);
      due = setTimeout(this.book.onChange, 200);
    });
  }

  /** @param {Row} [only] the row that has changed, if no other has */
  draw(only) {
    const { rows, lessons } = this.book;
    const body = find("#marks tbody");
    if (!only || body.children.length !== rows.length) {
      // Somebody may be in the middle of a comment.
      const typing = document.activeElement?.closest("#marks tr");
      const lines = rows.map((row, at) =>
        typing?.getAttribute("data-key") === row.key && body.children[at] === typing
          ? typing
          : this.#line(row),
      );
      for (const [at, line] of lines.entries()) {
        if (!body.children[at]) body.append(line);
        else if (body.children[at] !== line) body.children[at].replaceWith(line);
      }
      while (body.children.length > rows.length) body.lastElementChild?.remove();
    }
    for (const [at, row] of rows.entries()) {
      if (only && only.key !== row.key) continue;
      const line = body.children[at];
      for (const old of line.querySelectorAll(".mark")) old.remove();
      line.children[0].after(...lessons.map((lesson) => markCell(row, at, lesson)));
      find(".notes", line).textContent = row.notes.join(" · ");
    }
    find("#marks thead").replaceChildren(...headings(rows, lessons));
    find("#marks").classList.toggle("empty", !rows.length);
    this.#drawProgress();
  }

  /** @param {Row} row */
  #line(row) {
    const comment = make("textarea", { rows: 1, value: this.book.comment(row) });
    comment.ariaLabel = `Comment for ${row.label}`;
    comment.oninput = () => this.book.setComment(row, comment.value);
    const line = make(
      "tr",
      {},
      make("th", { scope: "row" }, row.label),
      make("td", { className: "notes" }),
      make("td", { className: "comment" }, comment),
    );
    line.dataset.key = row.key;
    return line;
  }

  #drawProgress() {
    const { pieces, rows, isMarking } = this.book;
    const done = pieces.filter(({ cell }) => cell.verdict).length;
    const busy = isMarking || this.#sorting !== null;
    const missing = rows.filter(({ cells }) => !Object.keys(cells).length).length;
    let words = `${done} of ${pieces.length} programs marked, for ${rows.length} in the class.`;
    if (missing) words += ` With nothing to mark: ${missing}.`;
    words = rows.length ? `${words} Click a mark to open it: ⚑ has a note.` : "";
    find("#tally").textContent = this.#sorting ? "Sorting the files…" : words;
    Object.assign(find("#marks progress"), { hidden: !busy, max: pieces.length || 1, value: done });
    find("#halt").hidden = !busy;
    find("#go-on").hidden = busy || done === pieces.length;
    for (const button of ["#slips", "#csv", "#clear"]) {
      find(button).toggleAttribute("disabled", !rows.length);
    }
  }

  /** @param {Given[]} given */
  async #add(given) {
    if (!given.length) return notify("There are no files there.");
    this.#sorting?.abort();
    const sorting = new AbortController();
    this.#sorting = sorting;
    find("#notice").hidden = true;
    this.#drawProgress();
    try {
      const job = /** @type {const} */ ({ kind: "sort", lesson: this.#which.value });
      const rows = await inPython(job, { given, signal: sorting.signal });
      if (!(await this.#makeRoom(rows))) return;
      const clashes = this.book.clashes(rows);
      const question = `This is not the work that was marked for ${someOf(clashes)}. Which should count?`;
      const choices = { no: "Cancel", old: "The work that is here", yes: "The work just added" };
      const choice = clashes.length ? await ask(question, choices) : "yes";
      if (choice === "no") return;
      await this.book.add(rows, choice === "yes");
      this.#attempt(this.book.mark());
      if (rows.every(({ cells }) => !Object.keys(cells).length)) {
        const found = rows.some(({ bot }) => bot)
          ? "Those bots are ready for the Tournament. Do you want them marked too?"
          : "None of those files says which lesson it is.";
        notify(`${found} Choose the lesson, and add them again.`);
      }
    } catch (error) {
      if (!sorting.signal.aborted) notify(explain(error));
    } finally {
      if (this.#sorting === sorting) this.#sorting = null;
      this.#drawProgress();
    }
  }

  /**
   * Late work goes in with the rest, but another class must not. Give false to add nothing.
   * @param {Row[]} rows
   */
  async #makeRoom(rows) {
    if (!this.book.pieces.length && !this.book.hasBotsBesides(rows)) return true;
    const choice = await ask(
      `These files are from ${someOf(rows.map(({ label }) => label))}. Is that ` +
        "the same class? If it is not, the marks, comments and class list that are here will go.",
      { no: "Cancel", other: "Another class: clear these", yes: "The same class: add them" },
    );
    if (choice === "other") this.#forget();
    return choice !== "no";
  }

  #halt() {
    this.#sorting?.abort();
    this.book.stop();
  }

  /**
   * @param {string} advice
   * @param {string} value
   */
  async #askForList(advice, value) {
    const list = make("textarea", { rows: 12, value, ariaLabel: "The class list" });
    if ((await ask(advice, { no: "Cancel", yes: "Use this list" }, list)) !== "yes") return;
    try {
      await this.book.setClassList(list.value);
    } catch (error) {
      this.#askForList(`That will not do: ${explain(error)}.`, list.value);
    }
  }

  async #downloadMarks() {
    download("marks.csv", fromHex((await inPython({ kind: "csv", rows: this.book.table })).bytes));
  }

  async #clear() {
    const question =
      "Clear every name, program, mark and comment from this view? It cannot be undone.";
    if ((await ask(question, { no: "Keep them", yes: "Clear them" })) !== "yes") return;
    this.#halt();
    this.#forget();
  }

  #forget() {
    this.book.clear();
    this.tournament.replay.load(null);
  }

  /** @param {Promise<void>} job */
  #attempt(job) {
    job.catch((error) => notify(explain(error)));
  }
}

/**
 * @param {Row} row
 * @param {number} at
 * @param {Lesson} lesson
 */
function markCell(row, at, lesson) {
  const cell = row.cells[lesson.number];
  if (!cell) return make("td", { className: "mark none", title: "Nothing handed in" }, "–");
  const { verdict } = cell;
  const notes = [...cell.notes, ...(verdict?.lacks.map(({ words }) => words) ?? [])];
  const mood = !verdict ? "waiting" : !verdict.stuck ? "good" : verdict.done ? "fair" : "bad";
  const words = verdict ? `${verdict.stuck ? "" : "✓ "}${verdict.done} of ${lesson.tasks}` : "…";
  const title = [verdict?.feedback ?? "Not marked yet", ...notes].join("\n");
  const link = make("a", { href: addressOf(at, lesson), title }, words, notes.length ? " ⚑" : "");
  return make("td", { className: `mark ${mood}` }, link);
}

/**
 * The lessons, and under each how many have passed and how many are stuck at each task.
 * @param {Row[]} rows
 * @param {Lesson[]} lessons
 */
function headings(rows, lessons) {
  const totals = lessons.map(({ number, tasks }) => {
    const stuckAt = (/** @type {number} */ task) =>
      rows.filter(({ cells }) => cells[number]?.verdict?.stuck === task).length;
    const stuck = Array.from({ length: tasks }, (_, n) => n + 1).filter(stuckAt);
    const lines = stuck.map((task) => make("div", {}, `${stuckAt(task)} stuck at task ${task}`));
    return make("td", {}, make("div", { className: "passed" }, `${stuckAt(0)} passed`), ...lines);
  });
  const heading = (/** @type {string} */ words, title = "") =>
    make("th", { scope: "col", title }, words);
  const titles = lessons.map(({ number, title }) => heading(`Lesson ${number}`, title));
  return [
    make(
      "tr",
      {},
      heading("Pupil"),
      ...titles,
      heading("Notes"),
      heading("Comment for their slip"),
    ),
    make("tr", { className: "totals" }, make("td"), ...totals, make("td"), make("td")),
  ];
}

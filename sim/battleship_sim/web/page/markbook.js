// The teacher's marks and comments, and the marking that fills them in.

import { contents } from "./dom.js";
import { check, inPython } from "./jobs.js";
import { lessonsInBoth, pair, sameWork } from "./merging.js";
import { Python } from "./python.js";
import * as store from "./store.js";

const MOST_AT_ONCE = 4; // workers, each of which takes about 100 MB

/** @param {string} key */
const storedRow = (key) => /** @type {Row | undefined} */ (store.read(`class/row/${key}`));

/** @returns {Row[]} */
const storedRows = () => store.under("class/row/").map(([, row]) => /** @type {Row} */ (row));

/**
 * @param {string[]} labels that are in use
 * @param {string} label
 */
function unlike(labels, label) {
  let numbered = label;
  for (let number = 2; labels.includes(numbered); number++) numbered = `${label} (${number})`;
  return numbered;
}

export class Markbook {
  /** Called when one pupil's mark has come, and with nothing when anything else has changed. */
  onChange = (/** @type {Row | undefined} */ _row = undefined) => {};
  /** @type {AbortController | null} */
  #marking = null;

  /** Everybody who has handed in or is on the class list, by name. */
  get rows() {
    /** @type {{absent: Row[], notes: Record<string, string[]>} | undefined} */
    const roll = store.read("class/roll");
    const rows = [...storedRows(), ...(roll?.absent ?? [])];
    return rows
      .map((row) => {
        const others = rows.filter((other) => other !== row && other.plain === row.plain);
        const unsure = others.some(({ batch }) => batch && row.batch && batch !== row.batch);
        const notes = new Set([...row.notes, ...(roll?.notes[row.key] ?? [])]);
        return { ...row, notes: [...(unsure ? notes.add(contents.namesake) : notes)] };
      })
      .sort((one, other) => one.label.localeCompare(other.label, undefined, { numeric: true }));
  }

  /** The lessons that anybody has handed in. */
  get lessons() {
    const rows = storedRows();
    return contents.lessons.filter(({ number }) => rows.some(({ cells }) => cells[number]));
  }

  get classList() {
    return store.read("class/list") ?? "";
  }

  get isMarking() {
    return this.#marking !== null;
  }

  /** Every piece of work, with whose it is and its lesson. */
  get pieces() {
    const { lessons } = this;
    return this.rows.flatMap((row) =>
      lessons.flatMap((lesson) => {
        const cell = row.cells[lesson.number];
        return cell ? { row, lesson, cell } : [];
      }),
    );
  }

  /** @param {Row} row */
  comment(row) {
    return store.read(`class/comment/${row.key}`) ?? "";
  }

  /**
   * @param {Row} row
   * @param {string} words
   */
  setComment(row, words) {
    store.write(`class/comment/${row.key}`, words || undefined);
  }

  /**
   * Name the work that some rows would replace, like "Ada King's lesson 2".
   * @param {Row[]} rows
   */
  clashes(rows) {
    return [...pair(storedRows(), rows)].flatMap(([row, old]) =>
      lessonsInBoth(old, row, false).map((lesson) => `${old.label}'s lesson ${lesson}`),
    );
  }

  /**
   * Say whether anybody has a bot here who is not among some rows.
   * @param {Row[]} rows
   */
  hasBotsBesides(rows) {
    const kept = storedRows();
    const among = new Set(pair(kept, rows).values());
    return kept.some((row) => row.bot && !among.has(row));
  }

  /**
   * Take in some rows. Work that is here already keeps its mark.
   * @param {Row[]} rows
   * @param {boolean} replace whether different work for a lesson takes the place of the old
   */
  async add(rows, replace) {
    const [pairs, batch] = [pair(storedRows(), rows), store.newId()];
    for (const row of rows) {
      const old = pairs.get(row);
      const labels = storedRows().map(({ label }) => label);
      const { key, label } = old ?? { key: store.newId(), label: unlike(labels, row.label) };
      const cells = replace ? { ...old?.cells, ...row.cells } : { ...row.cells, ...old?.cells };
      for (const lesson of old ? lessonsInBoth(old, row, true) : []) {
        cells[lesson].verdict ??= old?.cells[lesson].verdict;
      }
      const ids = [...new Set([...(old?.ids ?? []), ...row.ids])];
      const bot = replace ? (row.bot ?? old?.bot) : (old?.bot ?? row.bot);
      store.write(`class/row/${key}`, {
        ...row,
        key,
        label,
        batch,
        cells,
        ids,
        ...(bot && { bot }),
      });
    }
    await this.setClassList(this.classList);
  }

  /** @param {string} list */
  async setClassList(list) {
    const rows = storedRows();
    let roll;
    if (list.trim()) {
      const found = await inPython({ kind: "roll", list, names: rows.map(({ name }) => name) });
      /** @type {Row[]} */
      const absent = [];
      for (const row of found.absent) {
        const labels = absent.map(({ label }) => label);
        const label = unlike(labels, row.label);
        absent.push({ ...row, key: `absent/${label}`, label });
      }
      // A comment on somebody who had handed in nothing follows them to their work.
      for (const [at, row] of rows.entries()) {
        const before = { ...row, key: `absent/${found.listed[at]}` };
        if (!this.comment(before) || absent.some(({ key }) => key === before.key)) continue;
        this.setComment(row, `${this.comment(row)}\n${this.comment(before)}`.trim());
        this.setComment(before, "");
      }
      const notes = Object.fromEntries(rows.map(({ key }, at) => [key, found.notes[at]]));
      roll = { absent, notes };
    }
    store.write("class/list", roll && list);
    store.write("class/roll", roll);
    this.onChange();
  }

  /** Mark all that has no mark. If Python cannot start, it stops and throws the cause. */
  async mark() {
    this.stop();
    const marking = new AbortController();
    const { signal } = marking;
    const waiting = this.pieces.filter(({ cell }) => !cell.verdict);
    const pupils = [...Map.groupBy(waiting, ({ row }) => row.key).values()];
    const work = async () => {
      for (let theirs = pupils.shift(); theirs; theirs = pupils.shift()) {
        await this.#markPupil(theirs, signal);
      }
    };
    this.#marking = marking;
    this.onChange();
    try {
      const length = Math.min(navigator.hardwareConcurrency, MOST_AT_ONCE);
      await Promise.all(Array.from({ length }, work));
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (this.#marking === marking) this.stop();
    }
  }

  /**
   * Starting a Python takes longer than most checks. So a pupil's lessons share one, with nobody else.
   * @param {Markbook["pieces"]} pieces
   * @param {AbortSignal} signal
   */
  async #markPupil(pieces, signal) {
    const python = new Python(true);
    try {
      for (const { row, lesson, cell } of pieces) {
        if (!cell.program) continue;
        this.record(row, lesson, cell, await check(lesson, cell.program, { signal, python }));
      }
    } finally {
      python.retire();
    }
  }

  stop() {
    if (!this.#marking) return;
    this.#marking.abort();
    this.#marking = null;
    this.onChange();
  }

  /**
   * Keep a verdict, unless the work has been replaced or cleared meanwhile.
   * @param {Row} row
   * @param {Lesson} lesson
   * @param {Cell} cell
   * @param {Verdict} verdict
   */
  record(row, { number }, cell, verdict) {
    const now = storedRow(row.key);
    if (!now || !sameWork(now.cells[number], cell)) return;
    const cells = { ...now.cells, [number]: { ...now.cells[number], verdict } };
    store.write(`class/row/${row.key}`, { ...now, cells });
    this.onChange(row);
  }

  /** Forget every name, program, mark and comment. */
  clear() {
    this.stop();
    for (const [key] of store.under("class/")) store.write(`class/${key}`, undefined);
    this.onChange();
  }

  /** Give a row of text for each pupil. A lesson's column is empty if there is no mark. */
  get table() {
    const { lessons } = this;
    return this.rows.map((row) => {
      const verdicts = lessons.map(({ number }) => row.cells[number]?.verdict);
      const each = (/** @type {(lesson: Lesson, verdict?: Verdict) => string[]} */ column) =>
        Object.fromEntries(lessons.map((lesson, at) => column(lesson, verdicts[at])));
      return {
        pupil: row.label,
        lessons_passed: String(verdicts.filter((verdict) => verdict?.stuck === 0).length),
        ...each(({ number, tasks }, verdict) => [
          `lesson_${number}_of_${tasks}`,
          `${verdict?.done ?? ""}`,
        ]),
        comment: this.comment(row),
        notes: allNotes(row).join(" | "),
        ...each(({ number }, verdict) => [`feedback_${number}`, verdict?.feedback ?? ""]),
      };
    });
  }
}

/** @param {Row} row */
function allNotes({ notes, cells }) {
  const ofLessons = Object.entries(cells).flatMap(([lesson, { notes, verdict }]) =>
    [...notes, ...(verdict?.lacks.map(({ words }) => words) ?? ["not marked yet"])].map(
      (note) => `lesson ${lesson}: ${note}`,
    ),
  );
  return [...notes, ...ofLessons];
}

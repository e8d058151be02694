// The code editor, which is Ace, and the file that is open in it.

import { find, notify } from "./dom.js";
import { completer } from "./help.js";
import * as store from "./store.js";
import { mend } from "./typography.js";

/** @typedef {import("ace-builds").Ace.EditSession} Session */

/**
 * @typedef {object} Paper
 * @property {Program} program what it holds to begin with
 * @property {import("./work.js").Work} [work] where it is kept. With none, it cannot be changed.
 */

export class Editor {
  /** @type {Paper} */
  paper = { program: { name: "", source: "" } };
  onChange = () => {};
  /** @type {Map<string, Session>} Each of a pupil's files keeps its own undo. */
  #sessions = new Map();
  /** @type {number[]} */
  #markers = [];
  #ace;
  #following = false;
  /** @type {{cuts: number, adds: number} | null} The letters of changes that are yet to be kept. */
  #unkept = null;

  /** @param {string} text Ace's script, which is not run until now so that the game opens sooner */
  constructor(text) {
    document.head.append(Object.assign(document.createElement("script"), { text }));
    this.#ace = ace.edit(find("#editor"), {
      theme: "ace/theme/tomorrow_night",
      showPrintMargin: false,
      showFoldWidgets: false,
      enableKeyboardAccessibility: true, // Esc and then Tab leaves it
      textInputAriaLabel: "Your code",
    });
    this.#ace.setOptions({
      enableBasicAutocompletion: [completer],
      enableLiveAutocompletion: [completer],
    });
    // These would fetch parts of Ace that are not in the page.
    for (const name of ["showSettingsMenu", "openCommandPalette", "gotoline", "modeSelect"]) {
      this.#ace.commands.removeCommand(name);
    }
    this.#ace.renderer.setScrollMargin(6, 6, 0, 0);
    this.#ace.on("paste", (paste) => {
      const at = this.#ace.session.doc.positionToIndex(this.#ace.getSelectionRange().start);
      paste.text = mend(paste.text, this.#ace.getValue().slice(0, at));
    });
    this.#ace.on("change", ({ action, lines }) => {
      if (!this.#following)
        this.#keepSoon(action === "remove" ? "cuts" : "adds", lines.join("\n").length);
      this.onChange();
    });
    store.watch((key) => {
      const { work, program } = this.paper;
      if (!work || !key.startsWith(work.prefix) || !this.#follow()) return;
      notify(`${program.name} has been changed in another tab. What was here is under Earlier.`);
    });
  }

  /** @returns {Program} */
  get program() {
    return { ...this.paper.program, source: this.#ace.getValue() };
  }

  /** @param {Paper} paper */
  open(paper) {
    const { work, program } = paper;
    let session = work && this.#sessions.get(work.prefix);
    if (!session) {
      session = ace.createEditSession(work?.source ?? program.source);
      session.setOptions({
        mode: "ace/mode/python",
        useWorker: false,
        newLineMode: "unix",
        wrap: true,
      });
      if (work) this.#sessions.set(work.prefix, session);
    }
    this.mark([], []);
    this.paper = paper;
    this.#ace.setSession(session);
    this.#ace.setReadOnly(!work);
    this.#follow();
    this.#ace.resize(true);
  }

  /**
   * Replace the whole file, in a way that Undo can take back.
   * @param {string} source
   * @param {string} why
   */
  replace(source, why) {
    this.#following = true;
    this.#ace.session.getUndoManager().startNewGroup();
    this.#ace.setValue(source, -1);
    this.#following = false;
    this.paper.work?.replace(this.#ace.getValue(), why);
    this.#ace.focus();
  }

  /**
   * Put in some whole lines at the cursor. Give false if that has not been put anywhere.
   * @param {string} lines
   */
  insert(lines) {
    const { session } = this.#ace;
    const { row, column } = this.#ace.getCursorPosition();
    if (!row && !column && session.getValue()) return false;
    const line = session.getLine(row);
    const above = session.getLines(0, row).findLast((each) => each.trim()) ?? "";
    const usual = session.getMode().getNextLineIndent("start", above, "    ");
    const indent = line && !line.trim() ? line : usual;
    const text = lines.replace(/^(?=.)/gm, indent);
    const end = session.replace(
      new ace.Range(row, line.trim() ? line.length : 0, row, line.length),
      line.trim() ? `\n${text}` : text,
    );
    this.#ace.selection.moveTo(end.row, end.column);
    this.#ace.renderer.scrollCursorIntoView();
    this.#ace.focus();
    return true;
  }

  /** @param {string} words that a line starts with */
  goTo(words) {
    const lines = this.#ace.session.doc.getAllLines();
    this.#ace.gotoLine(1 + lines.findLastIndex((line) => line.startsWith(words)), 0, false);
  }

  /**
   * Typing over a selection is two changes, and the empty moment between them is no version.
   * @param {"cuts" | "adds"} kind
   * @param {number} letters
   */
  #keepSoon(kind, letters) {
    if (!this.#unkept) {
      const [{ work }, { session }, unkept] = [this.paper, this.#ace, { cuts: 0, adds: 0 }];
      this.#unkept = unkept;
      queueMicrotask(() => {
        this.#unkept = null;
        work?.type(session.getValue(), unkept);
      });
    }
    this.#unkept[kind] += letters;
  }

  /** Catch up with the file, changing only what differs so that the cursor stays. Say if it did. */
  #follow() {
    const { session } = this.#ace;
    const [old, now] = [session.getValue(), this.paper.work?.source];
    if (now === undefined || now === old) return false;
    const most = Math.min(old.length, now.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head] === now[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
    const [from, to] = [head, old.length - tail].map((at) => session.doc.indexToPosition(at, 0));
    this.#following = true;
    session.doc.replace(ace.Range.fromPoints(from, to), now.slice(head, now.length - tail));
    this.#following = false;
    session.getUndoManager().reset(); // Undo is for what was done in this tab
    return true;
  }

  /**
   * @param {Remark[]} errors
   * @param {Remark[]} warnings
   */
  mark(errors, warnings) {
    const { session } = this.#ace;
    for (const marker of this.#markers.splice(0)) session.removeMarker(marker);
    const notes = Object.entries({ error: errors, warning: warnings }).flatMap(([type, remarks]) =>
      remarks.flatMap(({ line, words }) =>
        line ? { row: line - 1, column: 0, text: words, type } : [],
      ),
    );
    session.setAnnotations(notes);
    for (const [row, type] of new Map(notes.toReversed().map(({ row, type }) => [row, type]))) {
      const range = new ace.Range(row, 0, row, Infinity);
      this.#markers.push(session.addMarker(range, `${type}-line`, "fullLine"));
    }
    if (notes[0]?.type === "error") this.#ace.scrollToLine(notes[0].row, true, false, () => {});
  }
}

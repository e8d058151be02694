// A pupil's files: Open, Download, Earlier and Start again, and the zip of all their lessons.

import { ask, contents, download, find, fromHex, make, notify } from "./dom.js";
import { onDrop } from "./given.js";
import { explain, inPython } from "./jobs.js";
import { mend } from "./typography.js";

export const OWN_PROGRAM = "mine.py";
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Lesson} [lesson] */
export const starterFor = (lesson) => ({
  name: lesson ? `lesson${lesson.number}.py` : OWN_PROGRAM,
  source: lesson?.starter ?? contents.starter,
});

export class Files {
  #editor;
  #seat;
  #redraw;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {import("./who.js").Seat} seat
   * @param {(hash?: string) => Promise<void>} redraw shows a view, or else this one afresh
   */
  constructor(editor, seat, redraw) {
    this.#editor = editor;
    this.#seat = seat;
    this.#redraw = redraw;
    /** @type {HTMLInputElement} */
    const picker = find("#workshop [type=file]");
    picker.onchange = () => {
      if (picker.files?.length) this.#open(picker.files[0]);
      picker.value = "";
    };
    onDrop(
      () => find("#open").checkVisibility(),
      (given) => {
        if (given.length === 1) this.#open(given[0].file);
        else notify("Drop one file at a time: a .py file, or the zip of all your lessons.");
      },
    );
    find("#open").onclick = () => picker.click();
    find("#download").onclick = () => this.#download();
    find("#download-all").onclick = () => this.#downloadAll();
    find("#earlier").onclick = () => this.#earlier();
    find("#restart").onclick = () => this.#startAgain();
  }

  async #download() {
    if (!(await this.#seat.sign([this.#editor.program]))) return;
    const [{ pupil }, { name, source }] = [this.#seat, this.#editor.program];
    download(pupil.fileName(name), pupil.sign(source));
  }

  /** The pupil's programs that are no longer the starter. */
  get #begun() {
    return [...contents.lessons, undefined].map(starterFor).flatMap(({ name, source }) => {
      const mine = this.#seat.pupil.work(name).source ?? source;
      return mine === source ? [] : { name, source: mine };
    });
  }

  async #downloadAll() {
    if (!this.#begun.length)
      return notify("There is nothing to download yet: you have changed no lesson.");
    if (!(await this.#seat.sign(this.#begun))) return;
    const { pupil } = this.#seat;
    const programs = Object.fromEntries(
      this.#begun.map(({ name, source }) => [name, pupil.sign(source)]),
    );
    find("#download-all").toggleAttribute("disabled", true);
    try {
      const { bytes } = await inPython({ kind: "pack", programs, passed: pupil.passed });
      download(pupil.fileName("all lessons.zip"), fromHex(bytes));
    } catch (error) {
      notify(`${explain(error)}. Download each lesson by itself.`);
    }
    find("#download-all").toggleAttribute("disabled", false);
  }

  async #startAgain() {
    const { paper, program } = this.#editor;
    if (program.source === paper.program.source) return;
    const whose = this.#seat.pupil.name ? `the code of ${this.#seat.pupil.name}` : "this code";
    const choice = await ask(`Replace ${whose} with the starter? It will be kept under Earlier.`, {
      no: "Keep my code",
      somebody: "It is somebody else's",
      yes: "Replace it",
    });
    if (choice === "somebody") await this.#seat.choose();
    if (choice === "yes") this.#editor.replace(paper.program.source, "Started again");
  }

  async #earlier() {
    const { paper, program } = this.#editor;
    const versions = (paper.work?.versions ?? []).filter(({ source }) => source !== program.source);
    if (!versions.length) return notify(`There is no earlier version of ${program.name} yet.`);
    const [list, code] = [make("select", { size: 12, ariaLabel: "Versions" }), make("pre")];
    for (const { time, why } of versions) list.add(new Option(`${WHEN.format(time)} · ${why}`));
    const chosen = () => versions[Math.max(0, list.selectedIndex)];
    list.selectedIndex = 0;
    list.onchange = () => code.replaceChildren(chosen().source);
    code.replaceChildren(chosen().source);
    const choice = await ask(
      `Earlier versions of ${program.name}. If you bring one back, what you have now is kept too.`,
      { no: "Close", yes: "Bring it back" },
      make("div", { className: "versions" }, list, code),
    );
    if (choice === "yes") this.#editor.replace(chosen().source, "Brought back");
  }

  /** @param {File} file */
  async #open(file) {
    const { paper } = this.#editor;
    try {
      const given = [{ path: file.name, file }];
      const opened = await inPython({ kind: "read", name: file.name }, { given });
      if ("programs" in opened) await this.#openAll(opened, file.name);
      else if (paper === this.#editor.paper) await this.#openOne(opened);
      else notify(`${file.name} was not opened, since you had moved on. Open it again.`);
    } catch (error) {
      notify(explain(error));
    }
  }

  /** @param {Program} opened */
  async #openOne({ name, source }) {
    const { paper, program } = this.#editor;
    const its = contents.lessons.findLast(({ number }) => name.includes(`lesson${number}`));
    const elsewhere = its && starterFor(its).name !== program.name;
    const untouched = [paper.program.source, source].includes(program.source);
    let choice = "yes";
    if (elsewhere || !untouched) {
      choice = await ask(
        `Put ${name} in place of ${program.name}? What is replaced is kept under Earlier.`,
        {
          no: "Keep my code",
          ...(elsewhere && { there: `Put it in lesson ${its.number}` }),
          yes: "Replace it",
        },
      );
    }
    if (choice === "there") await this.#redraw(`#lesson-${its?.number}`);
    if (choice !== "no") this.#editor.replace(mend(source), `Opened ${name}`);
  }

  /**
   * @param {Satchel} satchel
   * @param {string} name of its file
   */
  async #openAll({ owner, programs, passed }, name) {
    if (owner && !(await this.#seat.become(owner))) return;
    const { pupil } = this.#seat;
    const changed = Object.keys(programs).filter((file) => {
      const mine = pupil.work(file).source;
      return mine === undefined || ![mine, pupil.sign(mine)].includes(programs[file]);
    });
    const clashes = changed.filter((file) => pupil.work(file).source !== undefined);
    const question = `This computer has a different ${clashes.join(", ")}. Which do you want? The other is kept under Earlier.`;
    const choices = { no: "Cancel", mine: "This computer's", yes: "The zip's" };
    const choice = clashes.length ? await ask(question, choices) : "yes";
    if (choice === "no") return;
    for (const file of changed) {
      const work = pupil.work(file);
      const mine = work.source;
      work.replace(programs[file].replace(/\r\n?/g, "\n"), `Opened ${name}`);
      if (choice === "mine" && mine !== undefined) work.replace(mine, "Kept instead of the zip's");
    }
    for (const lesson of passed) pupil.pass(lesson);
    await this.#redraw();
    notify(`Opened ${Object.keys(programs).sort().join(", ")}.`);
  }
}

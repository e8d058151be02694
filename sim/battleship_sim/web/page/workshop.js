// The Code and Lessons views: what each button over the editor does.

import { showChart } from "./chart.js";
import { ask, contents, download, find } from "./dom.js";
import { clearConsole, print, say } from "./output.js";
import { Python, Stopped } from "./python.js";

const BOT = /^def\s+choose_shot\b/m;

/** @param {Remark[]} lacks */
export const warnings = (lacks) =>
  lacks.map(({ line, words }) => `\nWarning, line ${line}: ${words}`).join("");

export class Workshop {
  /** @type {Lesson | undefined} */
  #lesson;
  /** @type {Python | null} The worker of the check or measurement that is going on. */
  #examiner = null;
  #desk;

  /**
   * @param {import("./desk.js").Desk} desk
   * @param {import("./editor.js").Editor} editor
   */
  constructor(desk, editor) {
    this.editor = editor;
    this.#desk = desk;
    /** @type {HTMLInputElement} */
    const picker = find("#workshop [type=file]");
    picker.onchange = () => {
      if (picker.files?.length) this.#openFile(picker.files[0]);
      picker.value = "";
    };
    const save = () => download(this.editor.program.name, this.editor.program.source);
    find("#open").onclick = () => picker.click();
    find("#download").onclick = save;
    find("#restart").onclick = () => this.#replace(this.editor.paper.starter, "the starter");
    find("#run").onclick = () => this.#run();
    find("#stop").onclick = () => this.stop();
    find("#check").onclick = () => this.#check();
    find("#measure").onclick = () => this.#measure();
    find("#challenge").onclick = () => this.#challenge();
    this.editor.onChange = () => find("#workshop").classList.toggle("bot", this.isBot);
    addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || !find("#workshop").checkVisibility()) return;
      if (event.key === "Enter") find(this.isBot ? "#measure" : "#run").click();
      else if (event.key === "s") save();
      else return;
      event.preventDefault();
    });
  }

  get isBot() {
    return this.#lesson?.bot ?? BOT.test(this.editor.program.source);
  }

  /**
   * @param {import("./editor.js").Paper} paper
   * @param {Lesson} [lesson]
   */
  open(paper, lesson) {
    this.#lesson = lesson;
    this.#desk.onSwitchOn = () => (this.isBot ? this.#challenge() : this.#run());
    this.editor.open(paper);
    clearConsole();
    say(`${paper.name} is kept in this browser as you type.`);
  }

  /** End whatever is going on. */
  stop() {
    this.#examiner?.kill();
    this.#examiner = null;
    this.#desk.stop();
    this.#busy(false);
  }

  /** @param {boolean} busy */
  #busy(busy) {
    find("#stop").toggleAttribute("disabled", !busy);
  }

  /** @param {string} words */
  #begin(words) {
    this.stop();
    this.editor.mark([], []);
    find("#chart").hidden = true;
    clearConsole();
    say(words);
    this.#busy(true);
  }

  /** @param {import("./desk.js").Cartridge} cartridge */
  #switchOn(cartridge) {
    this.#desk.start(cartridge);
    find("#desk").focus(); // so that the keys work the unit
  }

  #run() {
    this.#begin("Starting…");
    /** @type {Remark[]} */
    let lacks = [];
    let failed = false;
    const editor = this.editor;
    this.#switchOn({
      bot: null,
      program: editor.program,
      hear: (sight, unit) => {
        if (sight.lacks) {
          lacks = sight.lacks;
          if (!failed) say(`Running. The keys now work the unit.${warnings(lacks)}`);
          if (!failed) editor.mark([], lacks);
        }
        if (sight.console)
          print(unit > 1 ? sight.console.replace(/.*\n/g, "unit 2: $&") : sight.console);
        if (sight.error) {
          failed = true;
          say(sight.error, "bad");
          editor.mark([{ line: sight.line ?? null, words: sight.error }], lacks);
        }
      },
      ended: (trouble, byItself) => {
        this.#busy(false);
        if (trouble) say(trouble, "bad");
        else if (!failed)
          say((byItself ? "Your program has ended." : "Stopped.") + warnings(lacks));
      },
    });
  }

  #challenge() {
    this.#begin("Your bot is now the computer. Press A on the unit to play it.");
    this.#switchOn({
      program: null,
      bot: this.editor.program,
      hear: (sight) => sight.console && print(sight.console),
      ended: (trouble) => {
        this.#busy(false);
        say(trouble || "Stopped.", trouble ? "bad" : "");
      },
    });
  }

  async #check() {
    const { program } = this.editor;
    const lesson = this.#lesson?.number ?? 0;
    const verdict = /** @type {Verdict | null} */ (
      await this.#examine({ kind: "check", lesson, program }, "Checking")
    );
    if (!verdict) return;
    say(verdict.lines.join("\n"), verdict.passed ? "good" : "bad");
    this.editor.mark(verdict.faults, verdict.lacks);
  }

  async #measure() {
    const found = /** @type {Measurement | null} */ (
      await this.#examine({ kind: "measure", program: this.editor.program }, "Measuring")
    );
    if (!found) return;
    say(found.words, found.score ? "" : "bad");
    if (found.score) showChart(found.score);
    else this.editor.mark([found], []);
  }

  /**
   * Do a job in a Python of its own, which nothing has run in before. Give null if it failed.
   * @param {Job} job
   * @param {string} doing
   */
  async #examine(job, doing) {
    this.#begin(`${doing}…`);
    const python = new Python(true);
    this.#examiner = python;
    const patience = this.isBot ? contents.limits.gameMs : contents.limits.runMs;
    let timer = 0;
    try {
      return await python.do(job, (news) => {
        clearTimeout(timer);
        timer = setTimeout(() => python.kill(new Error(contents.stuck)), patience);
        if (news.kind !== "progress") return;
        if (news.share) say(`${doing}… ${Math.floor(100 * news.share)}%`);
        if (news.console) print(news.console);
      });
    } catch (error) {
      if (!(error instanceof Stopped))
        say(`Not yet: ${/** @type {Error} */ (error).message}`, "bad");
      else if (find("#status").textContent.startsWith(doing) && !this.#examiner) say("Stopped.");
      return null;
    } finally {
      clearTimeout(timer);
      python.retire();
      if (this.#examiner === python) this.stop();
    }
  }

  /** @param {File} file */
  async #openFile(file) {
    const start = await file.slice(0, contents.limits.programBytes + 1).arrayBuffer();
    const bytes = Array.from(new Uint8Array(start), (byte) => byte.toString(16).padStart(2, "0"));
    const python = new Python();
    const source = await python.do({ kind: "read", bytes: bytes.join("") });
    python.retire();
    if (typeof source === "string") await this.#replace(source, file.name);
    else say(`${file.name} is not a Python program. Choose a .py file of plain text.`, "bad");
  }

  /**
   * @param {string} source
   * @param {string} what
   */
  async #replace(source, what) {
    const { editor } = this;
    const untouched = [editor.paper.starter, source].includes(editor.program.source);
    if (untouched || (await ask(`Replace your code with ${what}?`, "Replace it"))) {
      editor.replace(source);
    }
  }
}

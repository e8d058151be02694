// Runs, checks, watches and measures the code in the editor. All that it shows is of the code as it is now.

import { showChart } from "./chart.js";
import { find, findAll } from "./dom.js";
import { Projector } from "./film.js";
import { showHelp } from "./help.js";
import { check, explain, inPython, isABot, patienceFor } from "./jobs.js";
import { clearConsole, print, printFrom, say, warnings } from "./output.js";

/**
 * What is in the workshop.
 * @typedef {object} Project
 * @property {import("./editor.js").Paper} paper
 * @property {Lesson} [lesson]
 * @property {Saves} [saves] for a game against it, if it is a bot
 * @property {boolean} [example] if it is the lesson's, which has no check
 * @property {(verdict: Verdict) => void} [checked]
 */

export class Workshop {
  /** @type {Project | undefined} */
  project;
  /** Ends the check, or other job, that is going on. */
  #job = new AbortController();
  #showingResults = false;
  #projector = new Projector();
  /** How many games have been watched since the code changed. */
  #watched = 0;
  #desk;

  /**
   * @param {import("./desk.js").Desk} desk
   * @param {import("./editor.js").Editor} editor
   */
  constructor(desk, editor) {
    this.editor = editor;
    this.#desk = desk;
    find("#run").onclick = () => this.#run();
    find("#check").onclick = () => this.#check();
    find("#measure").onclick = () => this.#measure();
    find("#watch").onclick = () => this.#watch();
    find("#helper").onclick = () => showHelp(editor, Boolean(find("#help").hidden), this.isBot);
    find("#challenge").onclick = () => this.#challenge();
    find("#stop").onclick = () => {
      say("Stopped.");
      this.stop();
    };
    editor.onChange = () => {
      this.#watched = 0;
      if (this.#showingResults) this.#clear("The code has changed since it was tried.");
      find("#workshop").classList.toggle("bot", this.isBot);
    };
    addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || !find("#workshop").checkVisibility()) return;
      const button = { Enter: this.isBot ? "#measure" : "#run", s: "#download" }[event.key];
      if (!button) return;
      event.preventDefault();
      if (find(button).checkVisibility() && !findAll("dialog[open]").length) find(button).click();
    });
  }

  get isBot() {
    return this.project?.lesson?.bot ?? isABot(this.editor.program.source);
  }

  /** @param {Project} project */
  open(project) {
    const { work, program } = project.paper;
    this.project = project;
    this.#desk.onSwitchOn = () => (this.isBot ? this.#challenge() : this.#run());
    this.editor.open(project.paper);
    this.#watched = 0;
    find("#workshop").classList.toggle("checked", Boolean(project.lesson) && !project.example);
    find("#workshop").classList.toggle("bot", this.isBot);
    this.#clear(
      `${program.name} ${work ? "is kept in this browser as you type" : "is ready to try"}.`,
    );
  }

  /** End whatever is going on. */
  stop() {
    this.#job.abort();
    this.#desk.stop();
    this.#busy(false);
  }

  /** Its view is going. */
  leave() {
    this.#clear("");
    showHelp(this.editor, false);
  }

  /**
   * Do a job on the code. Give null if it failed or was stopped, as it is when the code changes.
   * @template T
   * @param {string} doing
   * @param {(terms: import("./jobs.js").Terms) => Promise<T>} job
   */
  async examine(doing, job) {
    this.#begin(`${doing}…`);
    this.#job = new AbortController();
    const { signal } = this.#job;
    try {
      return await job({
        signal,
        patience: patienceFor(this.isBot),
        hear(news) {
          if (news.kind === "printed") print(news.console);
          if (news.kind === "progress" && news.share)
            say(`${doing}… ${Math.floor(100 * news.share)}%`);
        },
      });
    } catch (error) {
      if (!signal.aborted) say(`Not yet: ${explain(error)}`, "bad");
      return null;
    } finally {
      if (!signal.aborted) this.#busy(false);
    }
  }

  /** @param {boolean} busy */
  #busy(busy) {
    find("#stop").toggleAttribute("disabled", !busy);
  }

  /** @param {string} words */
  #clear(words) {
    this.#showingResults = false;
    this.stop();
    this.editor.mark([], []);
    find("#chart").hidden = true;
    this.#projector.hide();
    clearConsole();
    say(words);
  }

  /** @param {string} words */
  #begin(words) {
    this.#clear(words);
    showHelp(this.editor, false);
    this.#showingResults = true;
    this.#busy(true);
  }

  #run() {
    const cartridge = { program: this.editor.program, bot: null };
    this.#switchOn(cartridge, "Running. The keys now work the unit.", "");
  }

  #challenge() {
    const saves = this.project?.saves;
    this.#switchOn(
      { program: null, bot: this.editor.program, saves },
      "Your bot is now the computer. Press A on the unit to play it.",
      saves ? "\nMend it, and press Play it. The game will go on with your new code." : "",
    );
  }

  /**
   * @param {import("./desk.js").Cartridge} cartridge
   * @param {string} running what to say once it is
   * @param {string} afterAnError
   */
  #switchOn(cartridge, running, afterAnError) {
    this.#begin("Starting…");
    /** @type {Remark[]} */
    let lacks = [];
    let failed = false;
    this.#desk.start({
      ...cartridge,
      hear: (sight, unit) => {
        lacks = sight.lacks ?? lacks;
        if (sight.lacks && !failed) {
          say(running + warnings(lacks));
          this.editor.mark([], lacks);
        }
        if (sight.console) printFrom(unit, sight.console);
        if (sight.error) {
          failed = true;
          say(sight.error.words + afterAnError, "bad");
          this.editor.mark([sight.error], lacks);
        }
      },
      ended: (trouble, byItself) => {
        this.#busy(false);
        const ending = byItself ? "Your program has ended." : "Stopped.";
        if (trouble) say(trouble, "bad");
        else if (!failed) say(ending + warnings(lacks));
      },
    });
    find("#desk").focus(); // so that the keys work the unit
  }

  async #check() {
    const { lesson, paper, checked } = this.project ?? {};
    if (!lesson) return;
    paper?.work?.label("Checked");
    const verdict = await this.examine("Checking", (terms) =>
      check(lesson, this.editor.program, terms, (film) => this.#showFailure(film)),
    );
    if (!verdict) return;
    say(verdict.lines.join("\n"), verdict.stuck ? "bad" : "good");
    this.editor.mark(verdict.faults, verdict.lacks);
    if (verdict.stuck) paper?.work?.label(`Checked: ${verdict.done} of ${lesson.tasks} done`);
    else paper?.work?.label("Passed", "passed");
    checked?.(verdict);
  }

  /** @param {Film | null} [film] of a game that went wrong. With no shot, it shows nothing. */
  #showFailure(film) {
    if (film && film.moments.length > 1) this.#projector.show(film);
  }

  /** A changed bot starts from the first game again, so that the change can be seen. */
  async #watch() {
    const [{ program }, game] = [this.editor, this.#watched++];
    const found = await this.examine("Playing a game", (terms) =>
      inPython({ kind: "watch", program, game }, terms),
    );
    if (!found) return;
    const { film, hidden, error } = found;
    const fine = `Game ${game + 1}\nYour bot cannot see the ships. Press Watch again for another game.`;
    say(error?.words ?? fine, error ? "bad" : "");
    this.editor.mark(error ? [error] : [], []);
    if (film) this.#projector.show(film, hidden);
  }

  async #measure() {
    const { program, paper } = this.editor;
    const found = await this.examine("Measuring", (terms) =>
      inPython({ kind: "measure", program }, terms),
    );
    if (!found) return;
    say(found.words + warnings(found.lacks), found.score ? "" : "bad");
    this.editor.mark([found], found.lacks);
    if (!found.score) return this.#showFailure(found.film);
    showChart(found.score);
    paper.work?.label(`Measured: ${found.score.mean.toFixed(1)} shots`);
  }
}

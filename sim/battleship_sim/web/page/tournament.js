// Sets up a tournament from the teacher's view, and works it out before it is shown.

import { ask, contents, find, make, notify } from "./dom.js";
import { workOut } from "./hosting.js";
import { explain, isABot } from "./jobs.js";
import { Replay } from "./replay.js";

const SEEDS = 10_000;

/**
 * Give a pupil's bot: one of their own naming, or else that of their last lesson that makes one.
 * @param {Row} row
 */
const botOf = ({ bot, cells }) =>
  bot ??
  contents.lessons
    .map((lesson) => lesson.bot && cells[lesson.number]?.program)
    .findLast((program) => program && isABot(program.source));

export class Tournament {
  replay = new Replay();
  /** @type {AbortController | null} */
  #working = null;

  /** Whether there is anything for its view to show. */
  get isOn() {
    return this.#working !== null || this.replay.isLoaded;
  }

  /** @param {import("./markbook.js").Markbook} book */
  async setUp(book) {
    const rows = book.rows.map((row) => ({ name: row.label, bot: botOf(row) }));
    const pupils = rows.flatMap(({ name, bot }) => (bot ? { name, bot } : []));
    const everybody = [...pupils, ...contents.levels.map(({ name }) => ({ name, bot: name }))];
    const boxes = everybody.map(({ bot }) =>
      make("input", { type: "checkbox", checked: typeof bot !== "string" }),
    );
    const labels = everybody.map(({ name, bot }, at) => {
      const what = make("small", {}, typeof bot === "string" ? "level" : bot.name);
      return make("label", {}, boxes[at], name, what);
    });
    const value = Math.floor(Math.random() * SEEDS);
    const seed = make("input", { type: "number", required: true, min: 0, max: 1e9, value });
    const initials = make("input", { type: "checkbox", checked: this.replay.initials });
    const without = rows.filter(({ bot }) => !bot).map(({ name }) => name);
    const choice = await ask(
      "Who is in the tournament? The same entrants and the same seed give the same games again.",
      { no: "Cancel", ...(this.isOn && { back: "Back to the last one" }), yes: "Start" },
      make("div", { className: "entrants" }, ...labels),
      make("p", { hidden: !without.length }, `With no bot: ${without.join(", ")}.`),
      make(
        "div",
        { className: "terms" },
        make("label", {}, "Seed", seed),
        make("label", {}, initials, "Show initials in place of names"),
      ),
    );
    if (choice === "no") return;
    this.replay.initials = initials.checked;
    const entrants = everybody.filter((_, at) => boxes[at].checked);
    if (choice === "yes" && entrants.length < 2) {
      return notify("A tournament needs two entrants. Add the class's bots, or tick some levels.");
    }
    location.hash = "#tournament";
    if (choice === "back") return;
    book.stop(); // marking would take the computer's time, and can be gone on with
    await this.#workOut(entrants, seed.valueAsNumber);
  }

  /** Its view is going. */
  leave() {
    this.#working?.abort();
    this.replay.pause();
  }

  /**
   * @param {Entrant[]} entrants
   * @param {number} seed
   */
  async #workOut(entrants, seed) {
    /** @type {HTMLProgressElement} */
    const bar = find("#tournament progress");
    this.#working = new AbortController();
    const { signal } = this.#working;
    Object.assign(bar, { max: entrants.length - 1, value: 0 });
    this.replay.load(null);
    try {
      this.replay.load(await workOut(entrants, seed, signal, () => bar.value++));
    } catch (error) {
      if (signal.aborted) return;
      location.hash = "#teacher";
      notify(`The tournament could not be played. ${explain(error)}`);
    } finally {
      this.#working = null;
    }
  }
}

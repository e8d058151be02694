// Watch: steps, plays and rewinds one game of a bot's.

import { find } from "./dom.js";
import { nameOf, Sea } from "./sea.js";

const SHOT_MS = 450;

export class Projector {
  #target = new Sea(find("#film .fired"));
  #own = new Sea(find("#film .hidden-fleet"));
  /** @type {HTMLInputElement} */
  #slider = find("#film input");
  /** @type {Film} */
  #film = { ships: [], moments: [] };
  #timer = 0;

  constructor() {
    const step = (/** @type {number} */ to) => {
      this.#play(false);
      this.#go(to);
    };
    find("#film-start").onclick = () => step(0);
    find("#film-back").onclick = () => step(this.#at - 1);
    find("#film-on").onclick = () => step(this.#at + 1);
    this.#slider.oninput = () => step(this.#at);
    find("#film-play").onclick = () => {
      if (!this.#timer && this.#at === this.#end) this.#go(0);
      this.#play(!this.#timer);
    };
  }

  get #at() {
    return this.#slider.valueAsNumber;
  }

  get #end() {
    return Number(this.#slider.max);
  }

  /**
   * Open at the first shot, or else at the one that went wrong.
   * @param {Film} film
   * @param {number[][]} hidden the bot's own ships, if it hides any
   */
  show(film, hidden = []) {
    const failed = !film.moments.at(-1)?.result;
    this.#film = film;
    this.#slider.max = `${film.moments.length - (failed ? 1 : 0)}`;
    this.#own.draw(hidden, []);
    find("#film figure").hidden = !hidden.length;
    this.#go(failed ? this.#end : 0);
    find("#film").hidden = false;
  }

  hide() {
    this.#play(false);
    find("#film").hidden = true;
  }

  /** @param {boolean} playing */
  #play(playing) {
    clearInterval(this.#timer);
    this.#timer = playing ? setInterval(() => this.#go(this.#at + 1), SHOT_MS) : 0;
    find("#film-play").textContent = playing ? "Pause" : "Play";
  }

  /** @param {number} to the number of shots that are over. The next is being chosen. */
  #go(to) {
    this.#slider.value = `${to}`;
    const { ships, moments } = this.#film;
    const moment = moments.at(this.#at);
    const shots = /** @type {Shot[]} */ (moments.slice(0, this.#at));
    this.#target.draw(ships, shots, moment?.square, moment?.heat);
    find("#film").classList.toggle("failed", moment?.result === null);
    find("#film h2").textContent = moment ? `Shot ${this.#at + 1}` : "All sunk";
    find("#film p").textContent = moment ? describe(moment) : `It took ${shots.length} shots.`;
    find("#film pre").textContent = moment?.printed ?? "";
    if (this.#at === this.#end) this.#play(false);
  }
}

/** @param {Moment} moment */
function describe({ square, result }) {
  if (square === null) return "It went wrong here.";
  return `It chose ${square} (${nameOf(square)}): ${result ?? "already tried"}.`;
}

// Shows a tournament on a projector: the bracket, each game, and the champion.

import { drawBracket } from "./bracket.js";
import { find, findAll } from "./dom.js";
import { afloat, Sea } from "./sea.js";

const PAUSE_SHOTS = 16; // a scene with no shots lasts as long as so many would
const [LEAST_PAUSE_MS, MOST_PAUSE_MS, READING_MS] = [1200, 4000, 7000];

/** Each game has three scenes, and the champion has the last. */
const SCENES = /** @type {const} */ (["bracket", "game", "result"]);

export class Replay {
  /** @type {Knockout | null} */
  #event = null;
  /** @type {{round: number, tie: Tie, game: Duel}[]} */
  #games = [];
  #shots = 0;
  #timer = 0;
  #seas = findAll("#duel .sea").map((element) => new Sea(element));
  /** @type {HTMLInputElement} */
  #slider = find("#tournament [type=range]");
  /** @type {HTMLSelectElement} */
  #speed = find("#speed");

  constructor() {
    const buttons = { " ": "#show-play", ArrowLeft: "#show-back", ArrowRight: "#show-on" };
    find("#show-play").onclick = () => (this.#timer ? this.pause() : this.#play());
    find("#show-back").onclick = () => this.#go(this.#at - 1);
    find("#show-on").onclick = () => this.#go(this.#at + 1);
    this.#slider.oninput = () => this.#go(this.#at);
    this.#speed.onchange = () => this.#speed.blur();
    find("#initials").onclick = () => {
      this.initials = !this.initials;
    };
    find("#full").onclick = () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
    find("#full").hidden = !document.fullscreenEnabled;
    addEventListener("keydown", (event) => {
      const button = Object.entries(buttons).find(([key]) => key === event.key)?.[1];
      const target = /** @type {HTMLElement} */ (event.target);
      if (!button || event.altKey || target.matches("select") || !find(button).checkVisibility())
        return;
      event.preventDefault();
      target.blur(); // or Space would also press the button that was last clicked
      find(button).click();
    });
  }

  get isLoaded() {
    return this.#event !== null;
  }

  get initials() {
    return find("#initials").ariaPressed === "true";
  }

  set initials(on) {
    find("#initials").ariaPressed = String(on);
    this.#draw();
  }

  get #at() {
    return this.#slider.valueAsNumber;
  }

  get #now() {
    const over = Math.floor(this.#at / SCENES.length);
    const next = this.#games.at(over);
    return { over, next, scene: next ? SCENES[this.#at % SCENES.length] : "champion" };
  }

  /** @param {Knockout | null} event */
  load(event) {
    this.pause();
    this.#event = event;
    this.#games = (event?.rounds ?? []).flatMap(({ ties }, round) =>
      ties.flatMap((tie) => (tie.game ? { round, tie, game: tie.game } : [])),
    );
    this.#slider.max = `${SCENES.length * this.#games.length}`;
    this.#go(0);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    find("#show-play").textContent = "Play";
  }

  /** Go on by one shot, or else to the next scene, once this has been seen. */
  #play() {
    const { next, scene } = this.#now;
    this.pause();
    if (!next) return;
    const shotMs = 1000 / Number(this.#speed.value);
    const firing = scene === "game" && this.#shots < next.game.shots.length;
    let wait = Math.min(MOST_PAUSE_MS, Math.max(LEAST_PAUSE_MS, PAUSE_SHOTS * shotMs));
    if (scene === "game" && this.#shots) wait = shotMs;
    if (scene === "result" && next.game.reason) wait = READING_MS;
    find("#show-play").textContent = "Pause";
    this.#timer = setTimeout(
      () => this.#go(this.#at + Number(!firing), firing ? this.#shots + 1 : 0),
      wait,
    );
  }

  /**
   * @param {number} to a scene
   * @param {number} shots that have been fired, if it is a game
   */
  #go(to, shots = 0) {
    this.#slider.value = `${to}`;
    this.#shots = shots;
    this.#draw();
    if (this.#timer) this.#play();
  }

  #draw() {
    const { over, next, scene } = this.#now;
    const event = this.#event;
    find("#tournament").dataset.scene = event ? scene : "working";
    if (!event) return headline("Playing the games…", "");
    const names = this.initials ? event.initials : event.names;
    const [one, other] = (next?.tie.sides ?? []).map((entrant) => names[entrant]);
    const title = next ? event.rounds[next.round].title : "The champion is";
    find("#seed").textContent = `Seed ${event.seed}`;
    if (!next || scene === "bracket") {
      const ahead = this.#games.slice(over).map(({ tie }) => tie);
      drawBracket(event, names, ahead);
      return headline(title, next ? `${one} v ${other}` : names[this.#games[over - 1].tie.winner]);
    }
    const { tie, game } = next;
    const shots = scene === "result" ? game.shots : game.shots.slice(0, this.#shots);
    for (const [side, entrant] of tie.sides.entries()) {
      const [panel, fleet] = [findAll("#duel > div")[side], game.fleets[side]];
      const taken = shots.filter((shot) => shot.side !== side);
      const left = afloat(fleet, taken).length;
      this.#seas[side].draw(fleet, taken, taken.at(-1)?.square);
      panel.className = scene === "result" ? (entrant === tie.winner ? "won" : "lost") : "";
      panel.style.setProperty("--letters", `${Math.max(one.length, other.length)}`);
      find("h2", panel).textContent = names[entrant];
      find("p", panel).textContent = fleet.length
        ? `${left} ship${left === 1 ? "" : "s"} left`
        : "";
    }
    const won = tie.sides.indexOf(tie.winner);
    const count = game.shots.filter(({ side }) => side === won).length;
    const reason = scene === "result" && game.reason;
    find("#reason").textContent = reason ? `${names[tie.sides[1 - won]]}'s bot: ${reason}` : "";
    const result = `${names[tie.winner]} wins${game.reason ? "" : ` in ${count} shots`}`;
    headline(title, scene === "result" ? result : `Game ${over + 1} of ${this.#games.length}`);
  }
}

/**
 * @param {string} round
 * @param {string} news
 */
function headline(round, news) {
  for (const [at, words] of [round, news].entries()) {
    const line = find("#tournament hgroup").children[at];
    if (line.textContent !== words) line.textContent = words; // or a screen reader would repeat it
  }
}

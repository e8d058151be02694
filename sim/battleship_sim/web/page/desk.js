// One or two units and their cable, running the game or a pupil's program.

import { find, fromHex, notify, withdraw } from "./dom.js";
import { Handheld } from "./handheld.js";
import { Python, Stopped } from "./python.js";
import { keepRecord } from "./records.js";

const SPEED = Number(new URLSearchParams(location.search).get("speed")) || 1;
const SILENCE_MS = 8000; // after a press, before a unit is said to be stuck
const NOT_ANSWERING = "The unit is not answering. Is there an endless loop? Switch it off and on.";

/**
 * What the units run, and who hears what they print.
 * @typedef {object} Cartridge
 * @property {Program | null} program null for the game
 * @property {Program | null} bot to be the computer
 * @property {Saves} [saves] if the game is to be kept
 * @property {(sight: Sight, unit: number) => void} [hear]
 * @property {(trouble: string, byItself: boolean) => void} [ended] when no unit is running any more
 */

/**
 * Whether the game has got to its first screen, or should have.
 * @param {Sight} sight
 */
export const isUp = (sight) => Boolean(sight.words || sight.error) || sight.steps > 200;

class Unit {
  python = new Python();
  running = false;
  /** Whether its Python has run anybody's own code. */
  used = false;
  /** Counts switchings, so that one that is overtaken can tell. */
  turn = 0;
  stuckTimer = 0;
  /** @type {Set<string>} The buttons that are down, which the unit may not be on to hear. */
  held = new Set();

  /** @param {number} number */
  constructor(number) {
    this.number = number;
    this.handheld = new Handheld(number);
    find("#units").append(this.handheld.element);
  }

  /** @param {Nudge} nudge */
  nudge(nudge) {
    if (this.running) this.python.nudge(nudge);
  }
}

export class Desk {
  units = [new Unit(1), new Unit(2)];
  count = 1;
  /** @type {Cartridge | null} */
  cartridge = null;
  /** @type {(() => void) | null} What a power switch does in place of restarting the cartridge. */
  onSwitchOn = null;
  /** @type {Lead | null} Where the cable of a unit on its own goes, out of the page. */
  lead = null;

  get inUse() {
    return this.units.slice(0, this.count);
  }

  get running() {
    return this.units.some((unit) => unit.handheld.switch("power"));
  }

  /** @param {number} count */
  setCount(count) {
    const wasRunning = this.running;
    const second = this.units[1];
    this.count = count;
    find("#desk").dataset.count = String(count);
    if (count === 1) this.power(second, false).then(() => this.count > 1 || second.python.retire());
    else if (wasRunning) this.power(second, true);
  }

  /** @param {Unit} unit */
  flickPower(unit) {
    if (this.onSwitchOn && !this.running) this.onSwitchOn();
    else this.power(unit, !unit.handheld.switch("power"));
  }

  /** @param {string} bytes that have come down the lead */
  receive(bytes) {
    if (this.count === 1) this.units[0].nudge({ kind: "cable", bytes });
  }

  toggleCable() {
    find("#cable").ariaChecked = String(find("#cable").ariaChecked !== "true");
  }

  /**
   * Start with the cable in, whatever was done to the last program's.
   * @param {Cartridge} cartridge
   */
  start(cartridge) {
    this.cartridge = cartridge;
    find("#cable").ariaChecked = "true";
    for (const unit of this.inUse) this.power(unit, true);
  }

  stop() {
    for (const unit of this.inUse) this.power(unit, false);
  }

  /** Let nothing that one pupil's program did to a Python last into another's. */
  renew() {
    for (const unit of this.units) if (unit.used) unit.python.kill();
    for (const unit of this.units) unit.used = false;
  }

  /**
   * @param {Unit} unit
   * @param {string} button
   * @param {boolean} down
   */
  press(unit, button, down) {
    if (down) unit.held.add(button);
    else unit.held.delete(button);
    unit.nudge({ kind: "button", button, down });
    if (unit.running && down) unit.stuckTimer ||= setTimeout(notify, SILENCE_MS, NOT_ANSWERING);
  }

  /**
   * Switch a unit off, and then on again if asked.
   * @param {Unit} unit
   * @param {boolean} on
   */
  async power(unit, on) {
    const { handheld, python } = unit;
    const { cartridge } = this;
    const turn = ++unit.turn;
    const wasOn = handheld.switch("power");
    handheld.switch("power", on);
    handheld.clear();
    handheld.element.classList.toggle("starting", on);
    unit.running = false;
    this.#heardFrom(unit);
    if (wasOn && !this.running) cartridge?.ended?.("", false);
    await python.stop();
    // Two copies of a program start together, so that neither talks before the other listens.
    if (on && cartridge?.program) await Promise.allSettled(this.inUse.map((u) => u.python.start()));
    if (!on || !cartridge || turn !== unit.turn) return;

    const { program, bot, saves } = cartridge;
    const save = saves?.read(`unit-${unit.number}`) ?? "";
    unit.used ||= Boolean(program || bot);
    const covered = handheld.switch("cover");
    let trouble = "";
    try {
      await python.do({ kind: "run", program, bot, save, covered, speed: SPEED }, (news) => {
        if (news.kind !== "sight") return;
        if (news.save) saves?.write(`unit-${unit.number}`, news.save);
        if (news.console && saves) keepRecord(saves, unit.number, news.console);
        if (turn === unit.turn) this.#show(unit, news, cartridge);
      });
    } catch (error) {
      if (!(error instanceof Stopped)) trouble = `Python stopped: ${error}`;
    }
    if (turn !== unit.turn) return;
    unit.running = false;
    this.#heardFrom(unit);
    handheld.show({ pitch: 0, down: [] }); // as on a board, the lights stay as they were left
    handheld.switch("power", false);
    handheld.element.classList.remove("starting");
    if (trouble && !cartridge.ended) notify(trouble);
    if (!this.running) cartridge.ended?.(trouble, true);
  }

  /** @param {Unit} unit */
  #heardFrom(unit) {
    if (unit.stuckTimer) withdraw(NOT_ANSWERING);
    clearTimeout(unit.stuckTimer);
    unit.stuckTimer = 0;
  }

  /**
   * @param {Unit} unit
   * @param {Sight} sight
   * @param {Cartridge} cartridge
   */
  #show(unit, sight, cartridge) {
    if (!unit.running) {
      unit.running = true;
      unit.nudge({ kind: "cover", covered: unit.handheld.switch("cover") });
      for (const button of unit.held) unit.nudge({ kind: "button", button, down: true });
    }
    this.#heardFrom(unit);
    if (isUp(sight) || cartridge.program) unit.handheld.element.classList.remove("starting");
    unit.handheld.show(sight);
    if (sight.sent && this.count === 1) {
      this.lead?.send(fromHex(sight.sent));
    } else if (sight.sent && find("#cable").ariaChecked === "true") {
      this.units[2 - unit.number].nudge({ kind: "cable", bytes: sight.sent });
    }
    cartridge.hear?.(sight, unit.number);
  }
}

// Shows one unit. Its case is in index.html and handheld.css.

import { find, findAll } from "./dom.js";
import { Oled, Panel } from "./pictures.js";
import { Speaker } from "./speaker.js";

const LETTERS = [..."ABCDEFGHIJ"];
const NUMBERS = LETTERS.map((_, index) => String(index + 1));
const SETTLE_MS = 200; // the OLED changes a line at a time, and is read out once it is whole

export class Handheld {
  /** @type {Partial<Sight>} */
  #sight = {};
  #own;
  #target;
  #oled;
  #frame = 0;
  #wordsTimer = 0;
  #speaker = new Speaker();

  /** @param {number} number */
  constructor(number) {
    /** @type {HTMLTemplateElement} */
    const template = find("#handheld");
    this.element = /** @type {HTMLElement} */ (find(".unit", template.content).cloneNode(true));
    this.element.id = `unit-${number}`;
    this.element.ariaLabel = `Unit ${number}`;
    this.#label("battleship");
    const resized = () => this.#drawSoon();
    this.#own = new Panel(find(".own canvas", this.element), resized);
    this.#target = new Panel(find(".target canvas", this.element), resized);
    this.#oled = new Oled(find(".oled canvas", this.element), resized);
  }

  /** @param {(control: string) => string} keyOf */
  nameKeys(keyOf) {
    for (const label of findAll("kbd", this.element)) {
      label.textContent = keyOf(label.dataset.key ?? "");
    }
  }

  /**
   * Flick the "power" or "cover" switch, or give its state.
   * @param {string} name
   * @param {boolean} [on]
   */
  switch(name, on) {
    if (on !== undefined) {
      find(`[data-action=${name}]`, this.element).ariaChecked = String(on);
      this.element.classList.toggle(name, on);
    }
    return this.element.classList.contains(name);
  }

  /** Go dark and silent. */
  clear() {
    this.#sight = {};
    this.show({ words: "", pitch: 0, down: [], large: "target" });
    this.#drawSoon();
  }

  /** @param {Partial<Sight>} sight */
  show(sight) {
    const { words, pitch, edition, down, large } = sight;
    Object.assign(this.#sight, sight);
    if (sight.lights || sight.oled) this.#drawSoon();
    if (large) this.element.dataset.large = large;
    if (edition) this.#label(edition);
    if (pitch !== undefined) {
      this.#speaker.sound(pitch);
      this.element.classList.toggle("sounding", pitch > 0);
    }
    if (down) {
      for (const button of findAll("[data-button]", this.element)) {
        button.classList.toggle("down", down.includes(button.dataset.button ?? ""));
      }
    }
    if (words !== undefined) {
      this.#wordsTimer ||= setTimeout(() => this.#readOut(), SETTLE_MS);
    }
  }

  #readOut() {
    this.#wordsTimer = 0;
    const text = find(".words", this.element);
    const words = this.#sight.words ?? "";
    if (text.textContent !== words) text.textContent = words;
  }

  /** @param {string} edition */
  #label(edition) {
    const paper = edition === "sea-battle";
    find("h2", this.element).textContent = paper ? "SEA BATTLE" : "BATTLESHIP";
    for (const edge of findAll(".rows, .columns", this.element)) {
      const names = edge.matches(".rows") === paper ? NUMBERS : LETTERS;
      const cells = names.map((textContent) =>
        Object.assign(document.createElement("i"), { textContent }),
      );
      edge.replaceChildren(...cells);
    }
  }

  #drawSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      const { lights, oled = "", dim = false } = this.#sight;
      this.#frame = 0;
      this.#own.draw(lights?.own.map((colour) => lights.seen[colour]) ?? []);
      this.#target.draw(lights?.target.map((colour) => lights.seen[colour]) ?? []);
      this.#oled.draw(oled, dim);
    });
  }
}

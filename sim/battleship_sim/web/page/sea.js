// A sea as a chart, with its ships showing, for Watch and for the tournament.

import { make } from "./dom.js";
import { showSquares } from "./pointer.js";

const BRIEFLY = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

/** @param {number} square */
export const nameOf = (square) => "ABCDEFGHIJ"[Math.floor(square / 10)] + ((square % 10) + 1);

/**
 * @param {number[][]} ships
 * @param {Shot[]} shots
 */
export const afloat = (ships, shots) =>
  ships.filter((ship) => ship.some((part) => !shots.some(({ square }) => square === part)));

/** @param {number} heat in three letters, if that can be done */
const brief = (heat) => (Number.isInteger(heat) && heat < 1000 ? `${heat}` : BRIEFLY.format(heat));

/**
 * @param {number[]} ship
 * @param {boolean} sunk
 */
function hull(ship, sunk) {
  const [first, last] = [Math.min(...ship), Math.max(...ship)];
  const element = make("b", { className: sunk ? "sunk" : "" });
  element.style.gridRow = `${Math.floor(first / 10) + 1} / ${Math.floor(last / 10) + 2}`;
  element.style.gridColumn = `${(first % 10) + 1} / ${(last % 10) + 2}`;
  return element;
}

export class Sea {
  #squares = Array.from({ length: 100 }, () => make("i"));
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    showSquares(element, (square) => this.#squares[square].dataset.heat);
  }

  /**
   * @param {number[][]} ships
   * @param {Shot[]} shots
   * @param {number | null} aim a square to ring
   * @param {(number | null)[] | null} heat of each square. Only the untried ones show it.
   */
  draw(ships, shots, aim = null, heat = null) {
    const results = new Map(shots.map(({ square, result }) => [square, result]));
    const shown = (heat ?? []).map((number, square) => (results.has(square) ? null : number));
    const numbers = shown.filter((number) => number !== null);
    const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
    for (const [square, element] of this.#squares.entries()) {
      const number = shown[square] ?? null;
      const warmth = number === null ? 0 : Math.sqrt((number - least) / (most - least || 1));
      element.className = results.get(square) ?? (warmth > 0.55 ? "hot" : "");
      element.classList.toggle("aim", square === aim);
      element.style.setProperty("--warmth", `${100 * warmth}%`);
      element.textContent = number === null ? "" : brief(number);
      element.dataset.heat = `${heat?.[square] ?? ""}`;
    }
    const left = afloat(ships, shots);
    const hulls = ships.map((ship) => hull(ship, !left.includes(ship)));
    if (!this.#element.children.length) this.#element.append(...this.#squares);
    for (const old of this.#element.querySelectorAll("b")) old.remove();
    this.#element.append(...hulls);
  }
}

// A tournament's bracket, with the final in the middle. To be read from the back of a room, it
// leaves out the rounds that are over, and has room for names only in those that are near.

import { find, make } from "./dom.js";

const ALWAYS_SHOWN = 3; // of the last rounds
const WIDTHS = [11, 8.5, 1]; // of this round, the next, and the others

/**
 * @param {Knockout} event
 * @param {string[]} names
 * @param {Tie[]} ahead the games that are yet to be shown, in order
 */
export function drawBracket({ rounds }, names, ahead) {
  const now = ahead.length ? rounds.findIndex(({ ties }) => ties.includes(ahead[0])) : Infinity;
  const first = Math.max(0, Math.min(now, rounds.length - ALWAYS_SHOWN));
  const crowded = rounds.length - first > ALWAYS_SHOWN;

  /**
   * @param {number} round
   * @param {number} place
   */
  function box(round, place) {
    const tie = rounds[round].ties[place];
    const lines = [0, 1].map((side) => {
      const entrant = tie.sides.at(side);
      if (entrant === undefined) return make("span", { className: "bye" }, "a bye");
      const known = !ahead.includes(rounds[round - 1]?.ties[2 * place + side]);
      const state = ahead.includes(tie) ? "" : entrant === tie.winner ? "won" : "lost";
      return make("span", { className: state }, known ? names[entrant] : "");
    });
    const far = crowded && round > first + 1;
    return make(
      "li",
      {},
      make("div", { className: tie === ahead[0] ? "next" : "" }, ...(far ? [] : lines)),
    );
  }

  /** @type {HTMLElement[][]} */
  const [left, right] = [[], []];
  for (let round = first; round < rounds.length; round++) {
    const boxes = rounds[round].ties.map((_, place) => box(round, place));
    const halves = boxes.length > 1 ? [boxes.splice(0, boxes.length / 2), boxes] : [boxes];
    for (const [side, half] of halves.entries()) {
      const className = halves.length > 1 ? ["left", "right"][side] : "left right";
      const column = make("ol", { className }, ...half);
      column.style.flexGrow = `${crowded ? WIDTHS[Math.min(round - first, 2)] : 1}`;
      [left, right][side].push(column);
    }
  }
  find("#bracket").style.setProperty("--ties", `${left[0].children.length}`);
  find("#bracket").classList.toggle("crowded", crowded);
  find("#bracket").replaceChildren(...left, ...right.toReversed());
}

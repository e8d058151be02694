// Beside an editor, tells the numbers of the square that is under the pointer.

import { find } from "./dom.js";

/**
 * @param {HTMLElement} grid of ten squares by ten
 * @param {(square: number) => string | undefined} numberOn a square, if a bot has drawn one there
 */
export function showSquares(grid, numberOn = () => undefined) {
  const label = find("#pointed");
  const show = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, top, width, height } = grid.getBoundingClientRect();
    const [row, column] = [(clientY - top) / height, (clientX - left) / width].map((share) =>
      Math.max(0, Math.min(9, Math.floor(10 * share))),
    );
    const number = numberOn(10 * row + column);
    label.textContent = `row ${row}, column ${column}\nsquare ${10 * row + column}`;
    if (number) label.append(`\nyour number: ${number}`);
    label.hidden = !find("#workshop").checkVisibility();
    label.style.left = `${Math.min(clientX + 12, innerWidth - label.offsetWidth - 4)}px`;
    label.style.top = `${clientY + 20}px`;
  };
  grid.addEventListener("pointermove", show);
  grid.addEventListener("pointerdown", show); // a finger does not hover
  grid.addEventListener("pointerleave", () => label.toggleAttribute("hidden", true));
}

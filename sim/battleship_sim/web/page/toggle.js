// The buttons that stay in or out.

import { find } from "./dom.js";
import * as store from "./store.js";

/**
 * Set one up. A tab remembers its own choice, and a new tab takes the latest.
 * @param {string} selector
 * @param {string} name in the store
 * @param {boolean} usual
 * @param {(on: boolean) => void} apply
 */
export function toggle(selector, name, usual, apply) {
  const button = find(selector);
  button.ariaPressed = store.inTab(name) ?? store.read(`page/${name}`) ?? String(usual);
  apply(button.ariaPressed === "true");
  button.onclick = () => {
    button.ariaPressed = String(button.ariaPressed !== "true");
    store.write(`page/${name}`, button.ariaPressed);
    store.inTab(name, button.ariaPressed);
    apply(button.ariaPressed === "true");
  };
}

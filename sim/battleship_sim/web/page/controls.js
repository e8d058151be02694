// Works the units by keyboard, mouse and touch.

import { contents, find, findAll } from "./dom.js";
import { showSquares } from "./pointer.js";

/** @typedef {import("./desk.js").Desk} Desk */

const TYPING = "textarea, input, select, dialog, #sheet, #output, #review";
const SWITCHES = ["power", "cover"];
const CLICKED_BY_KEY = ["Enter", " "];

/**
 * Give a key's name as the desktop window knows it.
 * @param {KeyboardEvent} event
 */
const keyName = ({ key }) => (key === " " ? "space" : key.toLowerCase().replace(/^arrow/, ""));

/** @param {Desk} desk */
export function nameKeys(desk) {
  for (const [index, keys] of contents.keys[desk.count - 1].entries()) {
    desk.units[index].handheld.nameKeys(keys);
  }
}

/** @param {Desk} desk */
export function listen(desk) {
  /** @type {Map<string | number, () => void>} How to let go of what each key or finger holds. */
  const holds = new Map();

  /** @param {string | number} holder */
  function letGo(holder) {
    holds.get(holder)?.();
    holds.delete(holder);
  }

  /**
   * @param {Desk["units"][0]} unit
   * @param {string} action
   * @param {string | number} holder
   */
  function act(unit, action, holder) {
    const { handheld } = unit;
    if (action === "power") {
      desk.flickPower(unit);
    } else if (action === "cover") {
      handheld.switch("cover", !handheld.switch("cover"));
      unit.nudge({ kind: "cover", covered: handheld.switch("cover") });
    } else {
      letGo(holder);
      desk.press(unit, action, true);
      holds.set(holder, () => desk.press(unit, action, false));
    }
  }

  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest(TYPING)) return;
    if (CLICKED_BY_KEY.includes(event.key) && target.closest("button, a, summary")) return;
    if (!find("#desk").checkVisibility()) return;
    const name = keyName(event);
    // Beside an editor, somebody may type on after Run. So there the switches take only clicks.
    const playing = document.body.dataset.view === "play";
    if (playing && name === contents.cableKey && desk.count > 1 && !event.repeat)
      desk.toggleCable();
    for (const [index, { actions }] of contents.keys[desk.count - 1].entries()) {
      if (!Object.hasOwn(actions, name) || (!playing && SWITCHES.includes(actions[name]))) continue;
      event.preventDefault();
      if (!event.repeat) act(desk.units[index], actions[name], event.code); // the unit repeats
    }
  });
  addEventListener("keyup", (event) => letGo(event.code));
  addEventListener("pointerup", (event) => letGo(event.pointerId));
  addEventListener("pointercancel", (event) => letGo(event.pointerId));
  addEventListener("blur", () => [...holds.keys()].forEach(letGo));

  // After a click on one of the page's buttons, Enter must be A again, and not a second click.
  addEventListener("click", (event) => {
    if (event.detail && document.activeElement?.matches(":is(button, a):not(dialog *)")) {
      find("#desk").focus({ preventScroll: true });
    }
  });
  find("#cable").onclick = () => desk.toggleCable();

  for (const unit of desk.units) {
    const { element } = unit.handheld;
    element.oncontextmenu = (event) => event.preventDefault(); // a long touch is B's pause
    for (const control of findAll("[data-action]", element)) {
      control.onclick = () => act(unit, control.dataset.action ?? "", "click");
    }
    for (const control of findAll("[data-button]", element)) {
      const button = control.dataset.button ?? "";
      control.onpointerdown = (event) => event.button || act(unit, button, event.pointerId);
      control.onclick = (event) => {
        if (event.detail || event.pointerType) return; // else it is a screen reader's click
        act(unit, button, "click");
        letGo("click");
      };
    }
    for (const canvas of findAll(".panel canvas", element)) {
      showSquares(canvas);
      canvas.onclick = ({ offsetX, offsetY }) => {
        const grid = canvas.closest(".own") ? "own" : "target";
        const [across, down] = [offsetX / canvas.clientWidth, offsetY / canvas.clientHeight];
        unit.nudge({ kind: "point", grid, across, down });
      };
    }
  }
}

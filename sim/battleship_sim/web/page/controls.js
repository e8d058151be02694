// Works the units by keyboard, mouse and touch.

import { contents, find, findAll } from "./dom.js";
import { showSquares } from "./pointer.js";

/** @typedef {import("./desk.js").Desk} Desk */

const TYPING = "textarea, input, select, #sheet, #output, #review";
const SWITCHES = ["power", "cover"];
const CLICKED_BY_KEY = ["Enter", " "];
const SWIPE_LINES = 0.8; // of the OLED, for each press
const WHEEL_MS = 120; // between presses

/** @type {Map<string, string>} The letters on the player's keys, by their places. */
const keycaps = new Map();

/** @param {string} code */
const placeOf = (code) => /^(?:Key|Digit)(.)$/.exec(code)?.[1];

/**
 * Give a key's name as the desktop window knows it. A letter or a digit goes by its place.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  const elsewhere = key.length === 1 && code.length > 1 && code !== "Unidentified";
  const name = key === " " ? "space" : (placeOf(code) ?? (elsewhere ? "" : key));
  return name.toLowerCase().replace(/^arrow/, "");
}

/**
 * Note what is printed on a key, and tell whether that is news.
 * @param {string} code
 * @param {string} key
 */
function learn(code, key) {
  const place = placeOf(code) ?? "";
  if (!/^[A-Z]{2}$/.test(place + key.toUpperCase())) return false;
  const before = keycaps.get(place) ?? place;
  keycaps.set(place, key.toUpperCase());
  return before !== keycaps.get(place);
}

/** @param {string} keys */
const asPrinted = (keys) => keys.replace(/\b[A-Z]\b/g, (place) => keycaps.get(place) ?? place);

/** @param {Desk} desk */
export function nameKeys(desk) {
  for (const [index, { names }] of contents.keys[desk.count - 1].entries()) {
    desk.units[index].handheld.nameKeys((control) => asPrinted(names[control]));
  }
  find("#cable kbd").textContent = asPrinted(contents.cableKey.toUpperCase());
}

/**
 * Let a wheel or a finger scroll a menu.
 * @param {HTMLElement} oled
 * @param {(button: string) => void} tap
 * @returns {() => boolean} whether the last touch was a swipe, and so no click
 */
function scrolls(oled, tap) {
  let [from, swiped, wheeledAt] = [0, false, 0];
  oled.onpointerdown = ({ clientY }) => {
    [from, swiped] = [clientY, false];
  };
  oled.onpointermove = ({ clientY, pointerType }) => {
    const far = Math.abs(clientY - from) > (SWIPE_LINES * oled.clientHeight) / 5;
    if (pointerType !== "touch" || !far) return;
    tap(clientY < from ? "down" : "up");
    [from, swiped] = [clientY, true];
  };
  oled.onwheel = (event) => {
    if (event.ctrlKey || !event.deltaY) return; // that is zooming
    event.preventDefault();
    if (event.timeStamp - wheeledAt < WHEEL_MS) return;
    wheeledAt = event.timeStamp;
    tap(event.deltaY > 0 ? "down" : "up");
  };
  return () => swiped;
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

  /**
   * @param {Desk["units"][0]} unit
   * @param {string} button
   */
  function tap(unit, button) {
    act(unit, button, "click");
    letGo("click");
  }

  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest(TYPING)) return;
    if (CLICKED_BY_KEY.includes(event.key) && target.closest("button, a, summary")) return;
    if (!find("#desk").checkVisibility() || document.querySelector("dialog[open]")) return;
    const name = keyName(event);
    if (learn(event.code, event.key)) nameKeys(desk);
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
  navigator.keyboard?.getLayoutMap().then(
    (layout) => {
      for (const [code, key] of layout) learn(code, key);
      nameKeys(desk);
    },
    () => {}, // a frame may not ask
  );
  addEventListener("keyup", (event) => letGo(event.code));
  addEventListener("pointerup", (event) => letGo(event.pointerId));
  addEventListener("pointercancel", (event) => letGo(event.pointerId));
  addEventListener("blur", () => [...holds.keys()].forEach(letGo));

  // After one of the page's buttons has done its work, Enter must be A again, and not a second
  // click. A dialog gives the keys back to its button as it closes.
  let byPointer = false;
  function giveKeysToDesk() {
    const wanted = byPointer || document.body.dataset.view === "play";
    if (wanted && document.activeElement?.matches(":is(button, a):not(dialog[open] *)"))
      find("#desk").focus({ preventScroll: true });
  }
  addEventListener(
    "click",
    ({ detail, target, isTrusted }) => {
      if (isTrusted && !(/** @type {Element} */ (target).closest("dialog"))) byPointer = detail > 0;
    },
    true,
  );
  addEventListener("click", ({ detail }) => detail && giveKeysToDesk());
  addEventListener("close", giveKeysToDesk, true);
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
        if (!event.detail && !event.pointerType) tap(unit, button); // a screen reader's click
      };
    }
    const swiped = scrolls(find(".oled canvas", element), (button) => tap(unit, button));
    for (const place of /** @type {Place[]} */ (["own", "target", "oled"])) {
      const canvas = find(`.${place} canvas`, element);
      if (place !== "oled") showSquares(canvas);
      canvas.onclick = ({ offsetX, offsetY }) => {
        const [across, down] = [offsetX / canvas.clientWidth, offsetY / canvas.clientHeight];
        if (place !== "oled" || !swiped()) unit.nudge({ kind: "point", place, across, down });
      };
    }
  }
}

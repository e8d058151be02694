// Starts the page.

import { listen } from "./controls.js";
import { Desk, isUp } from "./desk.js";
import { find, notify } from "./dom.js";
import { Friend } from "./friend.js";
import { unpacked } from "./packs.js";
import { openSaves } from "./saves.js";
import { setSound } from "./speaker.js";
import * as store from "./store.js";
import { toggle } from "./toggle.js";
import { upgrade } from "./upgrade.js";
import { Views } from "./views.js";
import { Seat } from "./who.js";

const desk = new Desk();
const opened = () => find("#opening").toggleAttribute("hidden", true);

/** @param {Sight} sight */
function hearGame(sight) {
  if (isUp(sight)) opened();
  if (sight.error) notify(`The game stopped: ${sight.error.words}`);
}

/** Tell whether it did start. */
async function startPython() {
  /** @type {HTMLProgressElement} */
  const bar = find("#opening progress");
  let goal = 0.3;
  // Python says little while it starts, so the bar creeps towards the next thing it will say.
  const creep = setInterval(() => {
    bar.value += (goal - bar.value) / 25;
    if (find("#opening").hidden) clearInterval(creep);
  }, 100);
  try {
    await desk.units[0].python.start((share) => {
      [bar.value, goal] = [Math.max(bar.value, share), share + 0.25];
    });
    [bar.value, goal] = [Math.max(bar.value, 0.85), 1];
    return true;
  } catch (error) {
    clearInterval(creep);
    bar.hidden = true;
    find("#opening p").textContent =
      `The page could not start (${error}). Close other tabs and reload it, or get a new copy.`;
    return false;
  }
}

const started = startPython();
await store.open();
await upgrade();
const [seat, { savesOf, apart }] = [new Seat(), await openSaves()];
await seat.take(seat.pupil);
listen(desk);
toggle("#sound", "sound", true, setSound);
find("#about").onclick = () => /** @type {HTMLDialogElement} */ (find("#licences")).showModal();
find("#licences button").onclick = () =>
  /** @type {HTMLDialogElement} */ (find("#licences")).close();
find("#notice button").onclick = () => find("#notice").toggleAttribute("hidden", true);
addEventListener("beforeunload", (event) => store.workAtRisk() && event.preventDefault());
const { editor: ace } = await unpacked; // if this fails, startPython says so
const friend = new Friend(desk, savesOf({ key: "page", prefix: "page/" }));
await new Views({ desk, seat, savesOf, apart, ace, hearGame }).show();
friend.followLink();
if ((await started) && !desk.running) opened();

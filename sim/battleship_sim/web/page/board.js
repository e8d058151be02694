// To a board: asks about the unit, and gives what goes on its drive.

import { ask, contents, download, fromHex, make, notify } from "./dom.js";
import { explain, inPython } from "./jobs.js";
import { say, warnings } from "./output.js";
import * as store from "./store.js";

const SIDES = { min: "8", max: "32", type: "number", required: true }; // as in settings.toml
const UNZIP =
  "Unzip it, then drag everything onto CIRCUITPY, code.py last, and eject that. If the board has " +
  "had the game before, first delete its lib/battleship, and keep its own settings.toml.";

/**
 * @param {string} question
 * @param {Record<string, string>} choices
 * @returns {Promise<[string, number[]]>} the choice, and the LEDs across and down
 */
async function askAboutPanels(question, choices) {
  const usual = /** @type {number[] | undefined} */ (store.read("page/panels")) ?? [10, 10];
  const [across, down] = usual.map((leds) => make("input", { ...SIDES, value: String(leds) }));
  const sizes = make(
    "div",
    { className: "panels" },
    "Count the LEDs on one of your unit's two panels:",
    make("label", {}, across, "across"),
    make("label", {}, down, "down"),
  );
  const choice = await ask(question, { no: "Cancel", ...choices }, sizes);
  const panels = choice === "yes" ? [across.valueAsNumber, down.valueAsNumber] : usual;
  store.write("page/panels", panels);
  return [choice, panels];
}

export async function gameToABoard() {
  const [choice, panels] = await askAboutPanels("Put the game on a board.", { yes: "Download" });
  if (choice === "no") return;
  try {
    const bundle = await inPython({ kind: "board", program: null, bot: false, panels });
    if ("bytes" in bundle) download("battleship.zip", fromHex(bundle.bytes));
    notify(`battleship.zip holds the game. ${UNZIP}`);
  } catch (error) {
    notify(explain(error));
  }
}

/**
 * @param {import("./workshop.js").Workshop} workshop
 * @param {import("./who.js").Seat} seat
 */
export async function workToABoard(workshop, seat) {
  const { editor, isBot: bot } = workshop;
  const [choice, panels] = await askAboutPanels(
    `Put ${editor.program.name} on a board. One that has the game already needs just the one file.`,
    { one: "Just the one file", yes: "Everything, as a zip" },
  );
  if (choice === "no" || !(await seat.sign([editor.program]))) return;
  const { name } = editor.program;
  const program = { name, source: seat.pupil.sign(editor.program.source) };
  const bundle = await workshop.examine("Trying it first", (terms) =>
    inPython({ kind: "board", program, bot, panels }, terms),
  );
  if (!bundle) return;
  if ("error" in bundle) {
    say(`This cannot go on a board yet.\n${bundle.error.words}`, "bad");
    return editor.mark([bundle.error], []);
  }
  const whole = choice === "yes" || bundle.needs.length > 0;
  // A board runs code.py and no other name, and lists no bot whose name is too long.
  const alone = bot ? seat.pupil.fileName(name, contents.limits.botNameBytes) : "code.py";
  const file = whole ? seat.pupil.fileName(name.replace(/py$/, "zip")) : alone;
  download(file, whole ? fromHex(bundle.bytes) : program.source);
  let words = `${file} holds ${bot ? "the game and your bot" : "your program"}.\n${UNZIP}`;
  if (!whole) {
    words = bot
      ? `Drag the file into a folder called bots on CIRCUITPY, and eject that.\nThe unit lists it after its own levels.`
      : "Drag code.py onto CIRCUITPY, in place of the one that is there, and eject that.\nIts name must be exactly code.py, with no (1).";
  } else if (choice === "one") {
    words += `\nOne file is not enough, as the game comes without ${bundle.needs.join(" and ")}.`;
  }
  if (bundle.doubts.length)
    words = `It may not run on a board.${warnings(bundle.doubts)}\n${words}`;
  say(words, bundle.doubts.length ? "bad" : "");
  editor.mark([], bundle.doubts);
}

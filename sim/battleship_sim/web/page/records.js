// The records of the games in Play. A resumed game does not print its earlier shots again, so
// what a unit prints is kept with its save.

import { ask, contents, download, notify } from "./dom.js";

const MOST_RECORD = 50_000;
const START = /^edition: /gm;
const ENTRY = /^(edition|[12]|winner): /m;
const END = /^winner: .*\n/m;
const NONE = "There is no record yet. Start a game, and its shots are written down as you play.";
const UNFINISHED =
  "This game is not over. The fleets are written down only at the end, so battleship referee " +
  "cannot check its record yet.";

/** @param {number} unit */
const keyOf = (unit) => (unit === 1 ? "record" : `record-${unit}`);

/**
 * Add what a unit has printed to the record of its game.
 * @param {Saves} saves
 * @param {number} unit
 * @param {string} printed
 */
export function keepRecord(saves, unit, printed) {
  const before = saves.read(keyOf(unit));
  const all = before + printed;
  const start = [...all.matchAll(START)].at(-1)?.index ?? all.length;
  const record = all.slice(start, start + MOST_RECORD);
  saves.write(keyOf(unit), record);
  if (ENTRY.test(printed) && saves.read("record-unit") !== String(unit))
    saves.write("record-unit", String(unit));
  if (END.test(record) && !END.test(before)) saves.write("record-finished", `${unit}${record}`);
  // The page's first release kept no finished record apart.
  else if (END.test(before) && !saves.read("record-finished"))
    saves.write("record-finished", `${unit}${before}`);
}

/**
 * Number the players as the units are numbered. See desk/scribe.py.
 * @param {string} record
 * @param {number} unit that printed it
 */
function renumbered(record, unit) {
  const { ownPlayer, playerNumber } = contents.record;
  if (!record.includes(`${ownPlayer}${3 - unit}`)) return record;
  return record.replace(new RegExp(playerNumber, "gm"), (number) => String(3 - Number(number)));
}

/**
 * Give the record of the game that was played last, on either unit.
 * @param {Saves} saves
 * @param {import("./pupils.js").Pupil} pupil
 */
export async function downloadRecord(saves, pupil) {
  let unit = Number(saves.read("record-unit") || 1);
  let record = saves.read(keyOf(unit));
  if (!record) return notify(NONE);
  if (!END.test(record)) {
    const finished = saves.read("record-finished");
    const choice = await ask(UNFINISHED, {
      no: "Cancel",
      unfinished: "Download it so far",
      ...(finished && { yes: "Download the last finished game" }),
    });
    if (choice === "no") return;
    if (choice === "yes") [unit, record] = [Number(finished[0]), finished.slice(1)];
  }
  download(pupil.fileName("battleship-game.txt"), pupil.sign(renumbered(record, unit)));
}

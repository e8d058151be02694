// My earlier code: swaps a stand-in for the function that the pupil wrote in an earlier lesson.

import { ask, contents, make, notify } from "./dom.js";
import { starterFor } from "./files.js";
import { explain, inPython } from "./jobs.js";
import { say } from "./output.js";

const NOTHING =
  "None of your earlier lessons here has a function to bring in. If you did them on another " +
  'computer, press Open, and choose the zip that "All my lessons" gave you.';

/**
 * @param {import("./editor.js").Editor} editor
 * @param {import("./pupils.js").Pupil} pupil
 */
export async function borrow(editor, pupil) {
  const { paper, program } = editor;
  /** @type {Record<string, string>} */
  const earlier = {};
  for (const lesson of contents.lessons) {
    const { name } = starterFor(lesson);
    if (name !== program.name) earlier[lesson.number] = pupil.work(name).source ?? "";
  }
  try {
    const offers = await inPython({ kind: "borrow", program, earlier });
    if (paper !== editor.paper || program.source !== editor.program.source) return;
    if (!offers.length) return notify(NOTHING);
    const offer = await choose(offers, program.source, pupil.passed);
    if (!offer) return;
    editor.replace(offer.merged, `Brought in ${offer.name}`);
    editor.goTo(`def ${offer.name}(`);
    say(`Your ${offer.name} from lesson ${offer.lesson} is in.`);
  } catch (error) {
    notify(explain(error));
  }
}

/**
 * @param {Offer[]} offers
 * @param {string} source
 * @param {string[]} passed
 */
async function choose(offers, source, passed) {
  const [list, code] = [make("select", { size: 12, ariaLabel: "Your functions" }), make("pre")];
  const isIn = (/** @type {Offer} */ { merged }) => merged === source;
  for (const offer of offers) {
    const state = isIn(offer) ? " ✓ in" : passed.includes(offer.lesson) ? "" : " (not passed yet)";
    list.add(new Option(`${offer.name}, from lesson ${offer.lesson}${state}`));
  }
  const chosen = () => offers[Math.max(0, list.selectedIndex)];
  const wanted = (/** @type {Offer} */ { name }) => !offers.some((o) => o.name === name && isIn(o));
  list.selectedIndex = Math.max(0, offers.findIndex(wanted));
  list.onchange = () => code.replaceChildren(chosen().code);
  code.replaceChildren(chosen().code);
  const choice = await ask(
    "Choose one of your functions. It takes the place of the one with its name in this program.",
    { no: "Close", yes: "Bring it in" },
    make("div", { className: "versions" }, list, code),
  );
  return choice === "yes" ? chosen() : null;
}

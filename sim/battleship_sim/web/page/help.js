// Help beside the editor, and the completion of names in it. Both are the firmware's docstrings.

import { contents, find, make, notify } from "./dom.js";

const HEADINGS = { unit: "The unit", colour: "Colours", view: "A bot's view" };

/** @param {string} owner */
const entriesOf = (owner) => contents.reference.filter((entry) => entry.owner === owner);

/**
 * Open the reference, or put it away.
 * @param {import("./editor.js").Editor} editor
 * @param {boolean} open
 * @param {boolean} bot whether only the view is wanted
 */
export function showHelp(editor, open, bot = false) {
  find("#help").hidden = !open;
  find("#helper").ariaPressed = String(open);
  if (!open) return;
  const describe = (/** @type {Entry} */ { title, words, example }) => {
    const insert = () =>
      editor.insert(example) || notify("First click in your code, where this should go.");
    const button = make("button", { onclick: insert, hidden: !editor.paper.work }, "Insert");
    const more = [make("pre", {}, example), make("div", { className: "tools" }, button)];
    const summary = make("summary", {}, make("code", {}, title));
    return make(
      "details",
      { name: "help" },
      summary,
      make("p", {}, words),
      ...(example ? more : []),
    );
  };
  const groups = Object.entries(HEADINGS).map(([owner, heading]) => [
    make("h2", {}, heading),
    ...entriesOf(owner).map(describe),
  ]);
  find("#help").replaceChildren(...(bot ? groups.slice(-1) : groups).flat());
}

/**
 * Say what a name stands for, by how the program came by it.
 * @param {string} name
 * @param {string} source
 */
function ownerOf(name, source) {
  if (new RegExp(`\\b${name}\\s*=\\s*Handheld\\(`).test(source)) return "unit";
  if (new RegExp(`def (choose_shot|hide_fleet)\\(\\s*${name}\\b`).test(source)) return "view";
  return name === "colour" ? "" : name;
}

/** @type {import("ace-builds").Ace.Completer} */
export const completer = {
  triggerCharacters: ["."],
  getCompletions(_editor, session, { row, column }, prefix, give) {
    const before = session.getLine(row).slice(0, column - prefix.length);
    const name = /(\w*)\.$/.exec(before)?.[1];
    const inWords = /comment|string/.test(session.getTokenAt(row, column)?.type ?? "");
    let owner = prefix.length > 1 ? "colour" : "";
    if (name !== undefined) owner = name && ownerOf(name, session.getValue());
    const entries = entriesOf(inWords ? "" : owner).filter(
      ({ name }) => name !== "" && name.startsWith(prefix),
    );
    give(
      null,
      entries.map(({ name, title, words }) => ({
        caption: name,
        value: name,
        ...(title.includes("(") && { snippet: `${name}(${title.endsWith("()") ? ")$0" : "$0)"}` }),
        docText: `${title}\n${words}`,
      })),
    );
  },
};

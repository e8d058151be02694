// Turns a word processor's typography back into Python. Strings and comments keep theirs.

const TAB = 4;
const QUOTES = {
  '"': "\u201c\u201d\u201e\u201f\u2033\uff02",
  "'": "\u2018\u2019\u201a\u201b\u2032\uff07",
};
/** @type {Record<string, string>} */
const SIGNS = { "\u00d7": "*", "\u00f7": "/", "\u2264": "<=", "\u2265": ">=", "\u2260": "!=" };

/** @param {string} letter */
const straight = (letter) =>
  Object.entries(QUOTES).find(([, curly]) => curly.includes(letter))?.[0] ?? letter;

/** @param {string} letter which is in no string or comment */
function plain(letter) {
  if (/\p{Cf}/u.test(letter)) return "";
  if (/[\u2010-\u2015\u2212]/.test(letter)) return "-";
  if (/[\p{Zs}\u2026\uff01-\uff5e]/u.test(letter)) return letter.normalize("NFKC");
  return SIGNS[letter] ?? letter;
}

/**
 * @param {string} text
 * @param {string} before the program as far as where the text goes, which may be in a string
 */
export function mend(text, before = "") {
  const whole = before + text.replace(/\r\n?|[\v\u2028\u2029]/g, "\n");
  /** @type {{end: string, curly: boolean} | null} The string or comment that is open. */
  let open = null;
  let [mended, column] = ["", 0];
  for (let at = 0; at < whole.length; ) {
    const letter = whole[at];
    const ahead = [...whole.slice(at, at + 3)].map(straight).join("");
    let [taken, given] = [1, letter];
    if (!open && Object.hasOwn(QUOTES, ahead[0])) {
      given = ahead === ahead[0].repeat(3) ? ahead : ahead[0];
      [taken, open] = [
        given.length,
        { end: given, curly: whole.slice(at, at + given.length) !== given },
      ];
    } else if (!open) {
      given = letter === "\t" ? " ".repeat(TAB - (column % TAB)) : plain(letter);
      if (given === "#") open = { end: "\n", curly: false };
    } else if (letter === "\\" && open.end !== "\n") {
      [taken, given] = [2, whole.slice(at, at + 2)];
    } else if (closes(open, whole, at, ahead) || (letter === "\n" && open.end.length === 1)) {
      given = letter === "\n" ? letter : open.end;
      [taken, open] = [given.length, null];
    }
    if (at >= before.length) mended += given;
    else mended += whole.slice(before.length, Math.max(before.length, at + taken));
    column = given.endsWith("\n") ? 0 : column + given.length;
    at += taken;
  }
  return mended;
}

/**
 * A curly quote ends a string that began with one, or that has no other end. An apostrophe does not.
 * @param {{end: string, curly: boolean}} open
 * @param {string} whole
 * @param {number} at
 * @param {string} ahead the next three letters, with straight quotes
 */
function closes({ end, curly }, whole, at, ahead) {
  if (!ahead.startsWith(end)) return false;
  if (whole.startsWith(end, at)) return true;
  const rest = whole.slice(at + 1, at + 1000).split("\n")[0];
  return !/^\p{L}/u.test(rest) && (curly || (end.length === 1 && !rest.includes(end)));
}

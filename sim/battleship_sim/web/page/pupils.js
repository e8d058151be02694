// The pupils who share this browser, and what each of them has.

import * as store from "./store.js";
import { Work } from "./work.js";

/** Whoever first used the page here, who may never give a name. */
export const FIRST = "first";
export const LONGEST_NAME = 40;
const NAME_LINE = /^#[ \t]*Name:(.*)$/im; // as classroom/handins/names.py reads it
const ID = /\(id ([a-z\d]{4,12})\)/;

/** @param {string} name */
export const tidyName = (name) =>
  [
    ...name
      .replace(ID, "")
      .replace(/[\p{Cc}\s]+/gu, " ")
      .trim(),
  ]
    .slice(0, LONGEST_NAME)
    .join("");

/**
 * Read a program's "# Name:" line.
 * @param {string} source
 * @returns {Signature}
 */
export function signatureIn(source) {
  const line = NAME_LINE.exec(source)?.[1] ?? "";
  return { name: tidyName(line), id: ID.exec(line)?.[1] ?? "" };
}

export class Pupil {
  /** @param {string} key in this browser. Their `id` is what they are known by elsewhere. */
  constructor(key) {
    this.key = key;
    this.prefix = `work/${key}/`;
  }

  /** Everybody here, by name. The first is among them only with a name or some work. */
  static all() {
    const pupils = store.under("page/pupil/").map(([key]) => new Pupil(key));
    return pupils.sort((one, other) => one.name.localeCompare(other.name));
  }

  /** Give the pupil of this tab, or else the one who was here last. */
  static latest() {
    return new Pupil(store.inTab("pupil") ?? store.read("page/latest") ?? FIRST);
  }

  /** @returns {Signature} */
  get #signature() {
    return store.read(`page/pupil/${this.key}`) ?? { name: "", id: "" };
  }

  get name() {
    return this.#signature.name;
  }

  get id() {
    return this.#signature.id;
  }

  /** Whether they have typed, opened or saved anything. */
  get hasWork() {
    return store.under(`${this.prefix}code/`).length > 0;
  }

  /** @returns {string[]} */
  get passed() {
    return store.under(`${this.prefix}passed/`).map(([lesson]) => lesson);
  }

  /** @param {string} lesson */
  pass(lesson) {
    store.write(`${this.prefix}passed/${lesson}`, true);
  }

  /**
   * @param {string} name
   * @param {string} id if they have one from another computer
   */
  call(name, id = "") {
    store.write(`page/pupil/${this.key}`, { name, id: id || this.id || store.newId() });
  }

  /** Make them this tab's pupil, with their work ready to be read. */
  async sitDown() {
    await store.load(this.prefix);
    store.inTab("pupil", this.key);
    store.write("page/latest", this.key);
  }

  /** Stay in the list, to be come back to. */
  getUp() {
    if (!this.id && store.under(this.prefix).length) this.call("");
  }

  /** @param {string} name of the file */
  work(name) {
    return new Work(this.prefix, name);
  }

  /**
   * Put their name in a text. It moves no line, so the teacher's line 12 is the pupil's.
   * @param {string} source
   */
  sign(source) {
    if (!this.name) return source;
    const line = `# Name: ${this.name} (id ${this.id})`;
    if (NAME_LINE.test(source)) return source.replace(NAME_LINE, () => line);
    return `${source}${source.endsWith("\n") ? "" : "\n"}${line}\n`;
  }

  /**
   * @param {string} name of a file, to go after theirs
   * @param {number} mostBytes which theirs is cut short to keep within
   */
  fileName(name, mostBytes = 200) {
    if (!this.name) return name;
    const letters = [...this.name.replace(/[\\/:*?"<>|]|^[.~]/g, "_")];
    const whole = () => `${letters.join("")} (id ${this.id}) - ${name}`;
    while (letters.length > 1 && new Blob([whole()]).size > mostBytes) letters.pop();
    return whole();
  }
}

// One of a pupil's files, as a list of versions. The newest is the file. No tab ever writes over
// a version but the one that it is itself typing, so two tabs cannot lose each other's work.

import * as store from "./store.js";

const DRAFT_MS = 5 * 60_000; // of typing, which go into one version
const DRAFT_CUTS = 80; // letters that may be deleted in it
/** How many of each kind are kept. */
const MOST = { typed: 30, kept: 100, passed: 10 };

/**
 * @typedef {object} Version
 * @property {number} time
 * @property {keyof typeof MOST} kind
 * @property {string} why for the pupil to know it by
 * @property {string} source
 */

export class Work {
  #draft = { id: "", began: 0, cuts: 0, adds: 0 };

  /**
   * @param {string} prefix of the pupil's keys
   * @param {string} name of the file
   */
  constructor(prefix, name) {
    this.prefix = `${prefix}code/${name}/`;
  }

  /** @returns {[string, Version][]} newest first */
  get #all() {
    /** @type {[string, Version][]} */
    const all = store.under(this.prefix);
    return all.sort(([a, one], [b, other]) => other.time - one.time || a.localeCompare(b));
  }

  get versions() {
    return this.#all.map(([, version]) => version);
  }

  /** @returns {string | undefined} */
  get source() {
    return this.versions[0]?.source;
  }

  /**
   * @param {string} source
   * @param {{cuts: number, adds: number}} letters how many have just been deleted, and typed
   */
  type(source, { cuts, adds }) {
    const draft = this.#draft;
    draft.cuts += cuts;
    // A held Backspace is one deletion, however long, or it would push out what it deleted.
    const goesOn = (draft.cuts <= DRAFT_CUTS || !draft.adds) && Date.now() - draft.began < DRAFT_MS;
    if (!goesOn || this.#all[0]?.[0] !== draft.id) {
      this.#draft = { id: store.newId(), began: Date.now(), cuts: 0, adds: 0 };
    }
    this.#draft.adds += adds;
    this.#add(this.#draft.id, { kind: "typed", why: "Typed", source });
  }

  /**
   * Keep the file as it is now for longer, under a new description.
   * @param {string} why
   * @param {Version["kind"]} kind
   */
  label(why, kind = "kept") {
    const [id, newest] = this.#all[0] ?? [];
    this.#draft.id = "";
    if (id && newest && newest.kind !== "passed") this.#add(id, { ...newest, kind, why });
  }

  /**
   * @param {string} source
   * @param {string} why
   */
  replace(source, why) {
    if (source === this.source) return;
    if (this.versions[0]?.kind === "typed") this.label("Typed, and then replaced");
    this.#add(store.newId(), { kind: "kept", why, source });
  }

  /**
   * @param {string} id
   * @param {Omit<Version, "time">} version
   */
  #add(id, version) {
    // A school computer's clock can go backwards.
    const time = Math.max(Date.now(), (this.versions[0]?.time ?? 0) + 1);
    store.write(this.prefix + id, { ...version, time });
    const alike = this.#all.filter(([, { kind }]) => kind === version.kind);
    for (const [old] of alike.slice(MOST[version.kind])) store.write(this.prefix + old, undefined);
  }
}

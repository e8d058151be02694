// The units' saves. Each pupil has their own, and so does each tab that is open at once.

import { FIRST } from "./pupils.js";
import * as store from "./store.js";

/**
 * Hold a set of saves until this tab closes. Give false if another tab has it.
 * @param {number} desk
 * @param {LockOptions} patience
 */
const claim = (desk, patience = { ifAvailable: true }) =>
  new Promise((resolve, reject) => {
    const hold = (/** @type {Lock | null} */ lock) => {
      resolve(lock !== null);
      return lock && new Promise(() => {});
    };
    navigator.locks
      .request(`battleship/desk-${desk}`, patience, hold)
      .catch((error) => (patience.signal?.aborted ? resolve(false) : reject(error)));
  });

/**
 * Take the first set of saves that no other tab holds, or the one that this tab had before.
 * A page from a plain http: address has no locks. Its tabs then keep a copy each, and the
 * one that saved last is what a new tab finds. `apart` is whether these are not the usual saves.
 */
export async function openSaves() {
  const before = store.inTab("desk");
  let desk = Number(before ?? 1);
  let locked = true;
  try {
    // After a reload, the page that was here may take a moment to let go.
    const regained = before && (await claim(desk, { signal: AbortSignal.timeout(3000) }));
    if (!regained) for (desk = 1; !(await claim(desk)); ) desk++;
  } catch {
    locked = false;
  }
  store.inTab("desk", String(desk));

  /**
   * @param {{key: string, prefix: string}} pupil or the page itself
   * @param {string} game "" for the one in Play, or a folder for another
   * @returns {Saves}
   */
  const savesOf = (pupil, game = "") => {
    const kept = `${pupil.prefix}desk-${desk}/${game}`;
    const mine = (pupil.key === FIRST ? "" : pupil.prefix) + game;
    return {
      read(key) {
        const value = store.read(kept + key) ?? "";
        return locked
          ? value
          : (store.inTab(mine + key, store.inTab(mine + key) ?? value) ?? value);
      },
      write(key, value) {
        if (!locked) store.inTab(mine + key, value);
        store.write(kept + key, value);
      },
    };
  };
  return { savesOf, apart: desk > 1 };
}

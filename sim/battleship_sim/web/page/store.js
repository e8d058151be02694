// What the page keeps in the browser. It is in IndexedDB, which a host such as Moodle leaves alone
// when it clears localStorage. Reading is from a copy in memory, which all tabs keep up to date.
//
//   page/...           the list of pupils, and the page's own switches
//   work/PUPIL/...     one pupil's versions, passes and saves
//   class/...          the teacher's marks

import { notify } from "./dom.js";

const [NAME, SHELF] = ["battleship", "kept"];
const REFUSED =
  "This browser will not let the page keep anything, so your game and your code will be gone " +
  "when you close it. Download your code to keep it.";
const FRAMED =
  "This page is inside another, which may not keep your game or your code. " +
  "Download your code before you leave.";

/** @type {Map<string, unknown>} */
const copy = new Map();
/** @type {Set<string>} The keys that the browser has refused to write. */
const unkept = new Set();
/** @type {((key: string) => void)[]} */
const watchers = [];
const otherTabs = new BroadcastChannel(NAME);
/** @type {IDBDatabase | null} */
let database = null;
let warned = false;

otherTabs.onmessage = ({ data: [key, value] }) => {
  remember(key, value);
  for (const changed of watchers) changed(key);
};

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Open the store, and say at once if it may keep nothing. */
export async function open() {
  try {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
    database = await answerTo(request);
  } catch {
    // The write below says so.
  }
  await load("page/");
  // Some hosts give a frame new storage at every visit. One that has kept this key does not.
  if (window !== top && !read("page/opened")) notify(FRAMED);
  write("page/opened", true);
}

/**
 * Make the keys that start in some way ready to be read.
 * @param {string} prefix
 */
export async function load(prefix) {
  try {
    const shelf = /** @type {IDBDatabase} */ (database).transaction(SHELF).objectStore(SHELF);
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([
      answerTo(shelf.getAllKeys(range)),
      answerTo(shelf.getAll(range)),
    ]);
    for (const [at, key] of keys.map(String).entries()) {
      if (!copy.has(key) && !unkept.has(key)) copy.set(key, values[at]);
    }
  } catch {
    refused();
  }
}

/**
 * @template [T=string]
 * @param {string} key
 */
export const read = (key) => /** @type {T | undefined} */ (copy.get(key));

/**
 * Give the rest of each key that starts in some way, and its value.
 * @template T
 * @param {string} prefix
 * @returns {[string, T][]}
 */
export const under = (prefix) =>
  [...copy]
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, value]) => [key.slice(prefix.length), /** @type {T} */ (value)]);

/**
 * @param {string} key
 * @param {unknown} value or undefined, to delete it
 */
export function write(key, value) {
  remember(key, value);
  otherTabs.postMessage([key, value]);
  const keys = [key, ...unkept];
  const failed = () => {
    for (const each of keys) unkept.add(each);
    refused();
  };
  try {
    const writing = /** @type {IDBDatabase} */ (database).transaction(SHELF, "readwrite");
    for (const each of keys) {
      if (copy.has(each)) writing.objectStore(SHELF).put(copy.get(each), each);
      else writing.objectStore(SHELF).delete(each);
    }
    unkept.clear();
    writing.onabort = failed;
    writing.commit(); // now, since the tab may be closing
  } catch {
    failed();
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function remember(key, value) {
  if (value === undefined) copy.delete(key);
  else copy.set(key, value);
}

function refused() {
  if (!warned) notify(REFUSED);
  warned = true;
}

/** Whether closing the page would lose a pupil's code or a teacher's marks. */
export const workAtRisk = () =>
  [...unkept].some((key) => copy.has(key) && /^class\/|^work\/\w+\/code\//.test(key));

/**
 * Hear of what another tab writes.
 * @param {(key: string) => void} changed
 */
export const watch = (changed) => watchers.push(changed);

/**
 * This tab's own storage, which lasts through a reload.
 * @param {string} key
 * @param {string} [value]
 */
export function inTab(key, value) {
  try {
    if (value !== undefined) sessionStorage.setItem(`${NAME}/${key}`, value);
    return sessionStorage.getItem(`${NAME}/${key}`);
  } catch {
    return null;
  }
}

/** Make up a short name that nothing else has. It has no vowels, so it spells no word. */
export const newId = () =>
  Array.from(
    crypto.getRandomValues(new Uint8Array(6)),
    (byte) => "23456789bcdfghjkmnpqrstvwxz"[byte % 27],
  ).join("");

// Takes in what the first release of the page kept, which was all in localStorage. That is left
// as it is, since an old copy of the page may still be used, and whatever changes is taken again.

import { FIRST, Pupil } from "./pupils.js";
import * as store from "./store.js";

const PREFIX = "battleship/";

function oldEntries() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

export async function upgrade() {
  const first = new Pupil(FIRST);
  for (const [oldKey, value] of oldEntries()) {
    const key = oldKey.slice(PREFIX.length);
    if (key === "opened" || store.read(`page/upgraded/${key}`) === value) continue;
    await store.load(first.prefix);
    if (key.startsWith("code/")) first.work(key.slice(5)).replace(value, "From the older page");
    else if (key.startsWith("desk-") || key === "lesson") store.write(first.prefix + key, value);
    else store.write(`page/${key}`, value);
    store.write(`page/upgraded/${key}`, value);
    first.getUp();
  }
}

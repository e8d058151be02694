// Gathers the files that somebody chooses or drops.

import { contents, notify } from "./dom.js";

// A file that is dropped where it is not wanted would take the page's place.
for (const kind of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(kind, (event) => hasFiles(event) && event.preventDefault(), true);
}

/** @param {DragEvent} event */
const hasFiles = (event) => event.dataTransfer?.types.includes("Files");

/**
 * @param {Iterable<File>} files
 * @returns {Given[]}
 */
export const chosen = (files) =>
  Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));

/**
 * Take files and folders that are dropped anywhere on the page.
 * @param {() => boolean} wanted
 * @param {(given: Given[]) => void} take
 */
export function onDrop(wanted, take) {
  const dropped = async (/** @type {DragEvent} */ event) => {
    if (!hasFiles(event) || !wanted() || document.querySelector("dialog[open]")) return;
    event.stopPropagation(); // or the editor would take the file's address for text
    /** @type {Given[]} */
    const given = [];
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    try {
      // The items are gone after the first wait.
      for (const item of items.map((each) => each.webkitGetAsEntry() ?? each.getAsFile())) {
        if (item instanceof File) given.push(...chosen([item]));
        else if (item) await gather(item, given);
      }
    } catch (error) {
      return notify(`Those files cannot be read: ${/** @type {Error} */ (error).message}`);
    }
    take(given);
  };
  addEventListener("drop", dropped, true);
}

/**
 * @param {FileSystemEntry} entry
 * @param {Given[]} given to add to
 */
async function gather(entry, given) {
  const path = entry.fullPath.slice(1);
  if (entry.name.startsWith(".")) return;
  if (given.length > contents.limits.files)
    throw new Error(`there are over ${contents.limits.files}.`);
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    given.push({ path, file: await new Promise((resolve, reject) => file.file(resolve, reject)) });
    return;
  }
  given.push({ path: `${path}/.folder`, file: new File([], "") }); // an empty one is a pupil too
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return;
    for (const child of some) await gather(child, given);
  }
}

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
      // The items are gone after the first wait, so all are asked before it.
      for (const item of await Promise.all(items.map(contentOf))) await gather(item, "", given);
    } catch (error) {
      return notify(`Those files cannot be read: ${/** @type {Error} */ (error).message}`);
    }
    take(given);
  };
  addEventListener("drop", dropped, true);
}

/** @typedef {File | {name: string, list(): Promise<Item[]>}} Item a file or a folder */

/**
 * Entries cannot be read by a page that was opened from a file, and not every browser has handles.
 * @param {DataTransferItem & {getAsFileSystemHandle?(): Promise<FileSystemHandle>}} item
 * @returns {Promise<Item>}
 */
async function contentOf(item) {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return /** @type {File} */ (item.getAsFile());
  return item.getAsFileSystemHandle ? ofHandle(await item.getAsFileSystemHandle()) : ofEntry(entry);
}

/**
 * @param {FileSystemHandle} handle
 * @returns {Promise<Item>}
 */
async function ofHandle(handle) {
  if (handle instanceof FileSystemFileHandle) return handle.getFile();
  const folder = /** @type {FileSystemDirectoryHandle} */ (handle);
  return { name: handle.name, list: () => Array.fromAsync(folder.values(), ofHandle) };
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Item>}
 */
async function ofEntry(entry) {
  if (entry.isFile) {
    return new Promise((end, fail) => /** @type {FileSystemFileEntry} */ (entry).file(end, fail));
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<Item[]>} */
  const list = async () => {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((end, fail) => reader.readEntries(end, fail));
    return some.length ? [...(await Promise.all(some.map(ofEntry))), ...(await list())] : [];
  };
  return { name: entry.name, list };
}

/**
 * @param {Item} item
 * @param {string} folder where it lies, ending in a slash
 * @param {Given[]} given to add to
 */
async function gather(item, folder, given) {
  const [path, most] = [folder + item.name, contents.limits.files];
  if (given.length > most) throw new Error(`there are over ${most}.`);
  if (item instanceof File) {
    given.push({ path, file: item });
  } else if (!item.name.startsWith(".")) {
    given.push({ path: `${path}/.folder`, file: new File([], "") }); // an empty one is a pupil too
    for (const child of await item.list()) await gather(child, `${path}/`, given);
  }
}

/* Reads the files that the player picks or drops, within limits. */

const MEGABYTE = 1 << 20;
const MOST_FILES = 1000;
const MOST_MEGABYTES = 64;
const MOST_ENTRIES = 10000;
const LONGEST_PATH = 240;
const USED_KINDS = /\.(ya?ml|json|fray|svg|png)$/i;

/** @typedef {{path: string, file: File}} Found The path is relative, and has its folders. */
/** @typedef {{path: string, bytes: Uint8Array}} Arrival */

/** @param {FileList} list */
export function picked(list) {
  return [...list].map(file => ({ path: file.webkitRelativePath || file.name, file }));
}

/** @param {FileSystemDirectoryEntry} folder */
async function* entriesOf(folder) {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0)
      return;
    yield* batch;
  }
}

/** Call it during the drop event, after which the browser empties `transfer`.
 * @param {DataTransfer} transfer
 * @returns {Promise<Found[]>} */
export async function dropped(transfer) {
  const entries = [...transfer.items].flatMap(item => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0)
    return picked(transfer.files);
  const found = [];
  for (const entry of entries) {
    if (entry.isFile) {
      /** @type {File} */
      const file = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
      found.push({ path: entry.fullPath.slice(1), file });
    } else if (!entry.name.startsWith('.')) {
      for await (const child of entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry)))
        if (entries.push(child) > MOST_ENTRIES)
          throw new Error(`The folder holds more than ${MOST_ENTRIES} files and folders.`);
    }
  }
  return found;
}

/** @param {string} path */
function checkPath(path) {
  if (new TextEncoder().encode(path).length > LONGEST_PATH)
    throw new Error(`The path ${path} is longer than ${LONGEST_PATH} bytes.`);
  /* Emscripten keeps a folder's names as the keys of a plain object. */
  const reserved = path.split('/').find(name => name in Object.prototype);
  if (reserved)
    throw new Error(`In a browser, a folder cannot be called ${reserved}.`);
}

/** Leaves out hidden files, and kinds that the game has no use for. Throws past a limit.
 * @param {Found[]} found
 * @returns {Promise<Arrival[]>} */
export async function readAll(found) {
  const used = found.filter(({ path }) => USED_KINDS.test(path) && !/(^|\/)\./.test(path));
  const megabytes = used.reduce((sum, { file }) => sum + file.size, 0) / MEGABYTE;
  if (used.length === 0)
    throw new Error('Starfray takes files that end in .yaml, .yml, .json, .fray, .svg or .png.');
  if (used.length > MOST_FILES)
    throw new Error(`These are ${used.length} files, and at most ${MOST_FILES} can come at once.`);
  if (megabytes > MOST_MEGABYTES)
    throw new Error(
      `This is ${Math.ceil(megabytes)} MB, and at most ${MOST_MEGABYTES} MB can come at once.`);
  used.forEach(({ path }) => checkPath(path));
  return Promise.all(used.map(async ({ path, file }) =>
    ({ path, bytes: new Uint8Array(await file.arrayBuffer()) })));
}

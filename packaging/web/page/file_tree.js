/* Paths in the game's file system, which lies in memory. */

/* As in ui/platform/web/user_folders.c. */
export const DATA_FOLDER = '/starfray';

/** @param {string} path */
export function nameOf(path) {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** @param {string} path */
export function folderOf(path) {
  return path.slice(0, path.lastIndexOf('/'));
}

/** @type {(files: GameFiles, path: string) => boolean} */
export const exists = (files, path) => files.analyzePath(path).object !== null;

/** @type {(files: GameFiles, path: string) => boolean} */
export const isFolder = (files, path) => files.isDir(files.analyzePath(path).object?.mode ?? 0);

/** The paths of what is in a folder, sorted. A file has none.
 * @type {(files: GameFiles, path: string) => string[]} */
export const childrenOf = (files, path) => (isFolder(files, path) ? files.readdir(path) : [])
  .filter(name => name !== '.' && name !== '..').sort().map(name => `${path}/${name}`);

/** A path and all that is under it, with each folder after its content.
 * @type {(files: GameFiles, path: string) => string[]} */
export const treeOf = (files, path) => exists(files, path)
  ? [...childrenOf(files, path).flatMap(child => treeOf(files, child)), path] : [];

/** Whether there is a file with these bytes.
 * @type {(files: GameFiles, path: string, bytes: Uint8Array) => boolean} */
export const holds = (files, path, bytes) => {
  const present = exists(files, path) && !isFolder(files, path) ? files.readFile(path) : null;
  return present?.length === bytes.length && present.every((byte, index) => byte === bytes[index]);
};

/** @type {(files: GameFiles, path: string) => void} */
export const removeTree = (files, path) => {
  for (const each of treeOf(files, path))
    if (isFolder(files, each))
      files.rmdir(each);
    else
      files.unlink(each);
};

/** The file is made anew, so that the game sees by its number that it has changed.
 * @type {(files: GameFiles, path: string, bytes: Uint8Array) => void} */
export const replaceFile = (files, path, bytes) => {
  removeTree(files, path);
  files.mkdirTree(folderOf(path));
  files.writeFile(path, bytes);
};

/* Keeps the data folder in IndexedDB, with a record for each file and folder. A change is stored as
 * it is made, and the other tabs then read it. No tab writes a path that it has not changed. */
import {
  DATA_FOLDER, childrenOf, holds, isFolder, nameOf, removeTree, replaceFile, treeOf,
} from './file_tree.js';
import { causeOf, note, removeNote } from './messages.js';

const STORE = 'files';

/** @typedef {{path: string, written: number, bytes: Uint8Array | null}} Stored A folder has no
 * bytes. */

/** A hidden file is one that an atomic save has yet to rename.
 * @param {string} path */
function isKept(path) {
  return path.startsWith(`${DATA_FOLDER}/`) && !nameOf(path).startsWith('.starfray-');
}

/** @returns {Promise<IDBDatabase>} */
export function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('starfray', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: 'path' });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {unknown} error */
function warnOfFailure(error) {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = isFull ? 'has no room left for this site.' : `said: ${causeOf(error)}`;
  note('storage', 'Your latest changes are not stored, and will be lost when this tab closes. ' +
    `The browser ${cause}`);
}

export class FileStorage {
  /**
   * @param {GameFiles} files
   * @param {IDBDatabase} database
   */
  constructor(files, database) {
    this.files = files;
    this.database = database;
    this.tabs = new BroadcastChannel('starfray');
    /** @type {Set<string>} */
    this.unsent = new Set();
    /** @type {Set<string>} */
    this.failed = new Set();
    /** For each read that is under way, the paths that this tab has changed since it began.
     * @type {Set<Set<string>>} */
    this.overtaken = new Set();
    this.isApplying = false;
    /** @type {Promise<unknown>} */
    this.writing = Promise.resolve();

    files.mkdirTree(DATA_FOLDER);
    /* A file that was saved anywhere else would not be kept. */
    ['/tmp', '/home'].forEach(path => removeTree(files, path));
    ['/', '/dev'].forEach(path => files.chmod(path, 0o555));
    this.watchFiles();
    this.tabs.onmessage = ({ data }) => this.read(data).catch(warnOfFailure);
    addEventListener('pageshow', event => event.persisted && this.read([DATA_FOLDER]));
  }

  watchFiles() {
    const { files } = this;
    const { close, rename } = files;
    const WRITE_FLAGS = 3;
    files.close = stream => {
      close(stream);
      if (stream.flags & WRITE_FLAGS)
        this.noteChange(stream.path);
    };
    files.rename = (from, to) => {
      const moved = treeOf(files, from);
      const replaced = files.analyzePath(to).object;
      rename(from, to);
      /* Emscripten leaves a replaced file in its table of names, from where it would come back. */
      if (replaced && replaced !== files.analyzePath(to).object)
        files.destroyNode(replaced);
      [...moved, ...treeOf(files, to)].forEach(path => this.noteChange(path));
    };
    for (const name of /** @type {const} */ (['mkdir', 'rmdir', 'unlink'])) {
      const original = files[name];
      files[name] = (path, ...rest) => {
        const result = original(path, ...rest);
        this.noteChange(path);
        return result;
      };
    }
  }

  /** @param {string} given */
  noteChange(given) {
    const parts = [];
    for (const part of given.split('/'))
      if (part === '..')
        parts.pop();
      else if (part && part !== '.')
        parts.push(part);
    const path = `/${parts.join('/')}`;
    if (this.isApplying || !isKept(path))
      return;
    if (this.unsent.size === 0)
      queueMicrotask(() => this.flush());
    this.unsent.add(path);
    this.overtaken.forEach(paths => paths.add(path));
  }

  /** Resolves once every change so far is stored, or has failed. */
  flush() {
    const paths = [...this.unsent];
    this.unsent.clear();
    /* What failed before is tried apart, so that one file too large does not hold back the rest. */
    if (paths.length > 0)
      this.writing = Promise.all([this.writing, this.write(paths).then(async stored => {
        if (stored && this.failed.size > 0)
          await this.write([...this.failed]);
      })]).then(() => undefined);
    return this.writing;
  }

  /** @param {string[]} paths */
  async write(paths) {
    try {
      const transaction = this.database.transaction(STORE, 'readwrite');
      for (const path of paths)
        this.writeRecord(transaction.objectStore(STORE), path);
      /* Without this, a reload could still abort the transaction. */
      transaction.commit();
      await completion(transaction);
    } catch (error) {
      if (this.failed.size === 0)
        warnOfFailure(error);
      paths.forEach(path => this.failed.add(path));
      return false;
    }
    paths.forEach(path => this.failed.delete(path));
    if (this.failed.size === 0)
      removeNote('storage');
    this.tabs.postMessage(paths);
    return true;
  }

  /**
   * @param {IDBObjectStore} store
   * @param {string} path
   */
  writeRecord(store, path) {
    const { files } = this;
    const node = files.analyzePath(path).object;
    if (!node) {
      store.delete(path);
      return;
    }
    const bytes = files.isDir(node.mode) ? null : files.readFile(path);
    store.put(/** @satisfies {Stored} */ ({ path, written: node.timestamp, bytes }));
  }

  /** Brings paths, with all that is under them, up to date with what is stored.
   * @param {string[]} roots */
  async read(roots) {
    this.flush();
    /** @type {Set<string>} */
    const changed = new Set();
    this.overtaken.add(changed);
    try {
      const transaction = this.database.transaction(STORE);
      const store = transaction.objectStore(STORE);
      /* The digit 0 is the character after the slash. */
      const requests = roots.flatMap(root =>
        [store.getAll(root), store.getAll(IDBKeyRange.bound(`${root}/`, `${root}0`, false, true))]);
      await completion(transaction);
      this.isApplying = true;
      this.apply(roots, requests.flatMap(request => request.result),
        path => isKept(path) && !changed.has(path) && !this.failed.has(path));
    } finally {
      this.isApplying = false;
      this.overtaken.delete(changed);
    }
  }

  /**
   * @param {string[]} roots
   * @param {Stored[]} records
   * @param {(path: string) => boolean} mayChange
   */
  apply(roots, records, mayChange) {
    const { files } = this;
    const stored = new Set(records.map(record => record.path));
    for (const path of roots.flatMap(root => treeOf(files, root)))
      if (!stored.has(path) && mayChange(path) && childrenOf(files, path).length === 0)
        removeTree(files, path);
    for (const { path, written, bytes } of records.filter(record => mayChange(record.path))) {
      if (!bytes && !isFolder(files, path)) {
        removeTree(files, path);
        files.mkdirTree(path);
      } else if (bytes && !holds(files, path, bytes)) {
        replaceFile(files, path, bytes);
        files.utime(path, written, written);
      }
    }
  }
}

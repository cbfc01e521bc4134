/* Locks on folders, which hold between tabs and end with the tab. A lock is given up only once its
 * holder's changes are stored, and the next holder reads them before it goes on. */
import { answer } from './memory.js';
import { causeOf, fail } from './messages.js';

/** @typedef {() => Promise<unknown>} Release */

/**
 * @param {string} name
 * @returns {Promise<Release | null>} Null if it is held, also by this tab.
 */
function take(name) {
  return new Promise((resolve, reject) => {
    const released = navigator.locks.request(`starfray ${name}`, { ifAvailable: true }, lock =>
      lock ? new Promise(release => resolve(() => (release(null), released))) : resolve(null));
    released.catch(reject);
  });
}

/** The lowest number that no other tab has. */
export async function takeTabNumber() {
  let number = 1;
  while (!await take(`tab ${number}`))
    number++;
  return number;
}

/**
 * @param {Game} game
 * @param {import('./storage.js').FileStorage} storage
 * @param {number} tabNumber
 */
export function lockCalls(game, storage, tabNumber) {
  /** @type {Map<number, Release>} */
  const held = new Map();
  let lastHandle = 0;
  /** @type {Promise<unknown>} */
  let releasing = Promise.resolve();

  /** @param {string} folder */
  async function lock(folder) {
    await releasing;
    const release = await take(folder);
    if (!release)
      return 0;
    held.set(++lastHandle, release);
    /* If the storage has failed, the copy in memory is the best there is. */
    await storage.read([folder]).catch(console.warn);
    return lastHandle;
  }

  return {
    /** @type {(folder: number, reply: number) => void} */
    lock(folder, reply) {
      lock(game.UTF8ToString(folder)).then(handle => answer(game, reply, handle),
        error => fail(`Starfray cannot lock its saves in this browser. ${causeOf(error)}`));
    },

    /** @param {number} handle */
    unlock(handle) {
      releasing = releasing.then(() => storage.flush()).then(held.get(handle));
      held.delete(handle);
    },

    tab_number: () => tabNumber,
  };
}

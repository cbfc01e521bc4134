/* Puts files that have arrived into the data folder, and has the game open the main one. */
import { readAll } from './arrivals.js';
import {
  DATA_FOLDER, holds, isFolder, nameOf, removeTree, replaceFile, treeOf,
} from './file_tree.js';
import { lendText } from './memory.js';
import { ask, causeOf } from './messages.js';

export const IMPORTED = `${DATA_FOLDER}/imported`;
export const PACKS = `${DATA_FOLDER}/packs`;
const PACK_FILE = 'pack.yaml';
const MOST_CHOICES = 40;

/** @typedef {import('./arrivals.js').Arrival} Arrival */

/** Gives each file its whole path. A pack goes where the menu lists packs.
 * @param {Arrival[]} arrivals */
function place(arrivals) {
  const given = new Set(arrivals.map(({ path }) => path));
  /** @type {Set<string>} */
  const roots = new Set();
  const placed = arrivals.map(({ path, bytes }) => {
    const [top] = path.split('/');
    const folder = given.has(`${top}/${PACK_FILE}`) ? PACKS : IMPORTED;
    roots.add(`${folder}/${top}`);
    return { path: `${folder}/${path}`, bytes };
  });
  return { placed, roots: [...roots] };
}

/** The files that would be changed or removed.
 * @param {GameFiles} files
 * @param {Arrival[]} placed
 * @param {string[]} roots */
function losses(files, placed, roots) {
  const coming = new Map(placed.map(({ path, bytes }) => [path, bytes]));
  return roots.flatMap(root => treeOf(files, root)).filter(path => {
    const bytes = coming.get(path);
    return !isFolder(files, path) && !(bytes && holds(files, path, bytes));
  });
}

/** Packs, or else the documents that no other one names.
 * @param {Arrival[]} placed */
function mainFiles(placed) {
  const packs = placed.filter(({ path }) => nameOf(path) === PACK_FILE);
  const documents = placed.filter(({ path }) => !/\.(svg|png)$/i.test(path));
  const isAllPacks = placed.every(({ path }) => path.startsWith(`${PACKS}/`));
  if (isAllPacks || documents.length > MOST_CHOICES)
    return isAllPacks ? packs : documents;
  const texts = documents.map(({ bytes }) => new TextDecoder().decode(bytes).replace(/#.*/g, ''));
  const unnamed = documents.filter(({ path }, own) =>
    !texts.some((text, other) => other !== own && text.includes(nameOf(path))));
  return unnamed.length > 0 ? unnamed : documents;
}

/** @param {string[]} paths */
async function choose(paths) {
  if (paths.length === 1)
    return paths[0];
  const offered = paths.length <= MOST_CHOICES ? paths : [];
  const text = offered.length > 0 ? 'Which one do you want to open?'
    : paths.length > 0 ? 'Open in any editor shows them, in the folder called imported.'
      : 'A file that comes in later can name these pictures.';
  const labels = offered.map(path => path.split('/').slice(3).join('/'));
  return offered[await ask('The files are kept in this browser', text, labels)];
}

/**
 * @param {Game} game
 * @param {Arrival[]} arrivals
 */
async function keepAndOpen(game, arrivals) {
  const { placed, roots } = place(arrivals);
  const lost = losses(game.FS, placed, roots);
  if (lost.length > 0) {
    const more = lost.length > 1 ? ` and ${lost.length - 1} more` : '';
    const text = `This browser keeps another version of ${nameOf(lost[0])}${more}, ` +
      'which will be lost.';
    if (await ask('Replace what is kept?', text, ['Replace']) < 0)
      return;
    losses(game.FS, placed, roots).forEach(path => removeTree(game.FS, path));
  }
  for (const { path, bytes } of placed)
    if (!holds(game.FS, path, bytes))
      replaceFile(game.FS, path, bytes);
  const main = await choose(mainFiles(placed).map(({ path }) => path).sort());
  if (main)
    lendText(game, main, address => game._game_open_file(address));
}

/** @type {Promise<unknown>} */
let earlier = Promise.resolve();

/** One import waits for another, as each may ask a question.
 * @param {Game} game
 * @param {Promise<import('./arrivals.js').Found[]>} found */
export function importFiles(game, found) {
  const read = found.then(readAll);
  /* A failure is reported below, which may be some time after it happens. */
  read.catch(() => null);
  earlier = earlier.then(async () => keepAndOpen(game, await read))
    .catch(error => ask('Nothing was opened', causeOf(error), []));
}

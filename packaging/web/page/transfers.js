/* The ways by which files come and go: the pickers, drops, downloads and the Files dialog. */
import { dropped, picked } from './arrivals.js';
import { DATA_FOLDER, childrenOf, exists, isFolder, nameOf, removeTree } from './file_tree.js';
import { IMPORTED, PACKS, importFiles } from './imports.js';
import { lendText } from './memory.js';
import { ask, button, element, note, withText } from './messages.js';
import { zipOf } from './zip.js';

const LOGS = `${DATA_FOLDER}/logs`;
const OFFER_MILLISECONDS = 8000;

/* A browser may ask where to save before it reads the blob. */
const BLOB_MILLISECONDS = 600000;

const dialog = element('files', HTMLDialogElement);
const filePicker = element('file-picker', HTMLInputElement);
const folderPicker = element('folder-picker', HTMLInputElement);

/**
 * @param {GameFiles} files
 * @param {string} path
 */
function download(files, path) {
  if (!exists(files, path)) {
    note('download', `${nameOf(path)} is no longer kept in this browser.`);
    return;
  }
  const [parts, name] = isFolder(files, path)
    ? [zipOf(files, path), `${nameOf(path)}.zip`] : [[files.readFile(path)], nameOf(path)];
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_MILLISECONDS);
}

/**
 * @param {Game} game
 * @param {string} path
 */
function keptRow(game, path) {
  const files = game.FS;
  const row = document.createElement('li');
  const label = path.slice(DATA_FOLDER.length + 1);
  row.append(withText('span', label));
  if (!isFolder(files, path) && /\.(ya?ml|json|fray)$/i.test(path))
    row.append(button('Open', () => {
      dialog.close();
      lendText(game, path, address => game._game_open_file(address));
    }));
  row.append(button('Download', () => download(files, path)));
  row.append(button('Delete', async () => {
    if (await ask('Delete this?', `${label} will be gone from this browser.`, ['Delete']) < 0)
      return;
    removeTree(files, path);
    row.remove();
  }));
  return row;
}

/** Lists what the player saved or brought in, and not what the game keeps for itself.
 * @param {Game} game */
function showKept(game) {
  const saved = childrenOf(game.FS, DATA_FOLDER).filter(path => /\.(ya?ml|json)$/i.test(path));
  const others = [PACKS, IMPORTED, LOGS].flatMap(path => childrenOf(game.FS, path));
  element('kept', HTMLElement).replaceChildren(
    ...[...saved, ...others].map(path => keptRow(game, path)));
  dialog.showModal();
}

/** @param {Game} game */
export function watchTransfers(game) {
  for (const picker of [filePicker, folderPicker])
    picker.addEventListener('change', () => {
      dialog.close();
      if (picker.files?.length)
        importFiles(game, Promise.resolve(picked(picker.files)));
      picker.value = '';
    });
  element('pick-files', HTMLElement).onclick = () => filePicker.click();
  element('pick-folder', HTMLElement).onclick = () => folderPicker.click();
  addEventListener('dragover', event => event.preventDefault());
  addEventListener('drop', event => {
    event.preventDefault();
    if (!event.dataTransfer?.types.includes('Files'))
      return;
    dialog.close();
    importFiles(game, dropped(event.dataTransfer));
  });
}

/** @param {Game} game */
export function transferCalls(game) {
  return {
    /** @param {number} isFolderWanted */
    pick(isFolderWanted) {
      (isFolderWanted ? folderPicker : filePicker).click();
    },

    show_files: () => showKept(game),

    /** @param {number} path */
    download: path => download(game.FS, game.UTF8ToString(path)),

    /** @param {number} address */
    offer_download(address) {
      const path = game.UTF8ToString(address);
      const shown = note('download', `${nameOf(path)} is saved in this browser.`,
        button('Download', () => download(game.FS, path)));
      setTimeout(() => shown.remove(), OFFER_MILLISECONDS);
    },
  };
}

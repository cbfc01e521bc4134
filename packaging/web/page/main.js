/* Loads the game and the player's files, and joins the game to the page. The game runs in a worker,
 * and makes the calls of ui/platform/web/page.h. */
import { displayCalls } from './display.js';
import { DATA_FOLDER } from './file_tree.js';
import { glyphCalls } from './glyphs.js';
import { keyboardCalls, watchKeyboard } from './keyboard.js';
import { limitedWorkCalls } from './limited_work.js';
import { fetchParts, instantiate } from './loading.js';
import { lockCalls, takeTabNumber } from './locks.js';
import { causeOf, fail } from './messages.js';
import { watchPointer } from './pointer.js';
import { soundCalls } from './sound.js';
import { FileStorage, openDatabase } from './storage.js';
import { transferCalls, watchTransfers } from './transfers.js';

const LINK_KEYS = ['scenario', 'seed', 'watch'];
const LONGEST_LINK_VALUE = 100;

/** @param {unknown} error */
function reportCrash(error) {
  const cause = causeOf(error);
  const what = /out of memory|allocat|OOM/i.test(cause) ? 'has run out of memory' : 'has stopped';
  fail(`Starfray ${what}. Reload to go on from what was last saved. The cause: ${cause}`);
}

/**
 * @template Value
 * @param {string} what
 * @param {Promise<Value>} step
 */
function explained(what, step) {
  return step.catch(error => {
    fail(`${what} ${causeOf(error)}`);
    throw error;
  });
}

/** The link as the arguments of ui/web_main.c. */
function linkArguments() {
  const query = new URLSearchParams(location.search);
  return LINK_KEYS.filter(key => query.has(key))
    .flatMap(key => [key, query.get(key)?.slice(0, LONGEST_LINK_VALUE) ?? '']);
}

/* A reload must lead to the menu's Continue, and not start the link's battle again. */
function forgetLink() {
  const address = new URL(location.href);
  LINK_KEYS.forEach(key => address.searchParams.delete(key));
  history.replaceState(null, '', address);
}

async function start() {
  const NO_STORAGE = 'Starfray needs to store your saves, and this browser refuses.';
  const [parts, database, tabNumber] = await Promise.all([
    explained('Starfray could not be loaded.', fetchParts()),
    explained(NO_STORAGE, openDatabase()),
    explained(NO_STORAGE, takeTabNumber()),
  ]);
  const game = await instantiate(parts, reportCrash);
  const storage = new FileStorage(game.FS, database);
  await explained('Your saves could not be read.', storage.read([DATA_FOLDER]));
  game.page = {
    ...displayCalls(game, () => {
      forgetLink();
      watchPointer(game);
      watchKeyboard(game);
      watchTransfers(game);
    }),
    ...glyphCalls(game),
    ...keyboardCalls(game),
    ...limitedWorkCalls(game, parts),
    ...lockCalls(game, storage, tabNumber),
    ...soundCalls(game),
    ...transferCalls(game),
    fail: cause => reportCrash(game.UTF8ToString(cause)),
  };
  game.callMain(linkArguments());
}

/* A browser's extension may raise errors too. Emscripten throws a thread's error event again. */
addEventListener('error', ({ error, filename }) => {
  const ownPlaces = [`blob:${location.origin}/`, new URL('.', import.meta.url).href];
  if (error instanceof ErrorEvent)
    reportCrash(error.message);
  else if (error instanceof WebAssembly.RuntimeError ||
           (error && ownPlaces.some(place => filename.startsWith(place))))
    reportCrash(error);
});
start().catch(reportCrash);

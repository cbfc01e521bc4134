/* The canvas: its size in the screen's own pixels, and the parts of each frame that changed. */
import { answer, bytesAt } from './memory.js';
import { element, uncover } from './messages.js';

const LARGEST_EDGE = 8192;
const canvas = element('picture', HTMLCanvasElement);
const busyBar = element('busy', HTMLElement);

/** Tells the game the canvas's size, now and whenever it changes.
 * @param {Game} game
 * @returns {() => void} Looks for a new density, of which not every browser gives notice. */
function watchSize(game) {
  /** @type {ResizeObserverSize | undefined} */
  let snapped;
  let reportedRatio = 0;
  function report() {
    reportedRatio = devicePixelRatio;
    const box = canvas.getBoundingClientRect();
    const density = Math.min(devicePixelRatio, LARGEST_EDGE / Math.max(box.width, box.height));
    /* Only the browser knows how it rounds the box, but not every one says, or says rightly. */
    const pixels = (/** @type {number} */ length, exact = NaN) =>
      Math.abs(exact - length * density) <= 1 ? exact : Math.round(length * density);
    game._game_resize(pixels(box.width, snapped?.inlineSize),
      pixels(box.height, snapped?.blockSize), density, !document.hidden);
  }
  function watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
      .addEventListener('change', watchDensity, { once: true });
    report();
  }
  const knowsPixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
  new ResizeObserver(([entry]) => {
    snapped = entry.devicePixelContentBoxSize?.[0];
    report();
  }).observe(canvas, { box: knowsPixels ? 'device-pixel-content-box' : 'content-box' });
  document.addEventListener('visibilitychange', report);
  canvas.addEventListener('contextrestored', report);
  watchDensity();
  return () => reportedRatio === devicePixelRatio || report();
}

/** Paints the frames that the game's thread posts.
 * @param {Game} game
 * @param {() => void} onShown */
function watchFrames(game, onShown) {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context)
    throw new Error('This browser gives no canvas to draw on.');
  /* An ImageData cannot lie in shared memory, so the pixels pass through here. */
  let unshared = new Uint8Array(0);
  let awaitsRefresh = false;

  /** @param {number[]} frame The arguments of page_post_frame. */
  const paint = ([width, height, pixels, size, rectangles, count, copied]) => {
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    if (unshared.length < size)
      unshared = new Uint8Array(4 * width * height);
    unshared.set(bytesAt(game, pixels, size));
    const edges = new Int32Array(game.wasmMemory.buffer, rectangles, 4 * count);
    for (let index = 0, offset = 0; index < edges.length; index += 4) {
      const part = new Uint8ClampedArray(
        unshared.buffer, offset, 4 * edges[index + 2] * edges[index + 3]);
      context.putImageData(new ImageData(part, edges[index + 2]), edges[index], edges[index + 1]);
      offset += part.length;
    }
    answer(game, copied, 1);
  };

  function refresh() {
    awaitsRefresh = false;
    uncover();
    onShown();
    game._game_refresh();
  }

  const [thread] = game.PThread.runningWorkers;
  const emscriptens = thread.onmessage;
  thread.onmessage = event => {
    if (!event.data.frame) {
      emscriptens?.call(thread, event);
      return;
    }
    paint(event.data.frame);
    if (!awaitsRefresh)
      requestAnimationFrame(refresh);
    awaitsRefresh = true;
  };
}

/**
 * @param {Game} game
 * @param {() => void} onOpen Called once the game takes events.
 */
export function displayCalls(game, onOpen) {
  return {
    open_display() {
      watchFrames(game, watchSize(game));
      onOpen();
    },

    /** @param {number} isBusy */
    show_busy(isBusy) {
      busyBar.hidden = !isBusy;
    },
  };
}

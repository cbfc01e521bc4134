/* A tab with the game in it, as a player sees it: by its picture, and by what the browser keeps. */
import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MILLISECONDS = 120000;

/** @typedef {[x: number, y: number]} Place In CSS pixels. */
/** @typedef {[x: number, y: number, width: number, height: number]} Box In the canvas's pixels. */
/** @typedef {[red: number, green: number, blue: number]} Colour */

/** Waits until `look` gives something truthy, and returns that.
 * @template Value
 * @param {string} what
 * @param {() => Promise<Value>} look */
export async function until(what, look) {
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(100)) {
    const seen = await look();
    if (seen)
      return seen;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

export class Tab {
  /** @param {import('playwright-core').Page} page */
  constructor(page) {
    this.page = page;
  }

  async started() {
    await this.page.locator('#cover').waitFor({ state: 'hidden' });
    return this;
  }

  /** @param {string} address */
  async open(address) {
    await this.page.goto(address);
    return this.started();
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  /** @param {Place} place */
  click(place) {
    return this.page.mouse.click(...place);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys)
      await this.page.keyboard.press(key);
  }

  /** The text of each stored file whose path matches, in the order of their paths.
   * @param {RegExp} pattern
   * @returns {Promise<string[]>} */
  stored(pattern) {
    return this.page.evaluate(wanted => new Promise((resolve, reject) => {
      const opening = indexedDB.open('starfray');
      opening.onerror = reject;
      opening.onsuccess = () => {
        const all = opening.result.transaction('files').objectStore('files').getAll();
        all.onsuccess = () => resolve(all.result
          .filter(({ path, bytes }) => bytes && wanted.test(path))
          .map(({ bytes }) => new TextDecoder().decode(bytes)));
        opening.result.close();
      };
    }), pattern);
  }

  /** Waits for a stored file with a path and a text that match, and returns the text.
   * @param {RegExp} path
   * @param {RegExp} text */
  async untilStored(path, text = /./) {
    return /** @type {string} */ (await until(`${text} in ${path}`,
      async () => (await this.stored(path)).find(each => text.test(each))));
  }

  /** How many pixels in each box of the picture have about this colour.
   * @param {Box[]} boxes
   * @param {Colour} colour */
  counts(boxes, colour) {
    return this.page.evaluate(([areas, wanted]) => areas.map(area => {
      const context = document.querySelector('canvas')?.getContext('2d');
      const bytes = context?.getImageData(...area).data ?? [];
      let count = 0;
      for (let index = 0; index < bytes.length; index += 4)
        count += Number(wanted.every((value, part) => Math.abs(bytes[index + part] - value) < 12));
      return count;
    }), /** @type {const} */ ([boxes, colour]));
  }

  /**
   * @param {Box} box
   * @param {Colour} colour
   */
  async count(box, colour) {
    return (await this.counts([box], colour))[0];
  }

  /** Waits for a message of the page's own.
   * @param {RegExp} text */
  says(text) {
    return this.page.getByText(text).filter({ visible: true }).waitFor();
  }

  /** Drops files or folders from the disk on the game.
   * @param {string[]} files */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (['dragEnter', 'dragOver', 'drop']))
      await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  }

  /** Answers the file picker that `act` opens.
   * @param {() => Promise<unknown>} act
   * @param {string[]} files */
  async pick(act, files) {
    const [picker] = await Promise.all([this.page.waitForEvent('filechooser'), act()]);
    await picker.setFiles(files);
  }

  /** Returns the download that `act` leads to.
   * @param {() => Promise<unknown>} act */
  async download(act) {
    return (await Promise.all([this.page.waitForEvent('download'), act()]))[0];
  }
}

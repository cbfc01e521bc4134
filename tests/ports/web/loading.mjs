/* Tests of the site: its size, starting on a plain host, the window, and saying what is wrong. */
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { serve } from './host.mjs';
import { ACCENT, showsMenu } from './places.mjs';
import { until } from './tab.mjs';

const MOST_BYTES = 3e6;

/** A script that takes something from the browser, and what the player must then be told.
 * @type {[string, RegExp][]} */
const LACKS = [
  ['delete globalThis.WebAssembly', /needs WebAssembly, which/],
  ['WebAssembly.validate = () => false', /needs WebAssembly SIMD/],
  ['delete Navigator.prototype.serviceWorker', /need a service worker/],
  ['delete Navigator.prototype.locks', /needs Web Locks/],
  ['Object.defineProperty(window, "isSecureContext", { value: false })', /a secure address/],
  ['Object.defineProperty(window, "indexedDB", { value: null })', /needs to store your saves/],
  ['Object.defineProperty(window, "crossOriginIsolated", { value: false })', /did not let its/],
];

/** Runs in the page, and keeps the game's memory from growing. */
function limitMemory() {
  WebAssembly.Memory = class extends WebAssembly.Memory {
    /** @param {WebAssembly.MemoryDescriptor} wanted */
    constructor(wanted) {
      super({ ...wanted, maximum: wanted.initial });
    }
  };
}

/** @type {import('./visit.mjs').Tests} */
export default {
  async 'the site is at most 3 MB gzipped'({ site }) {
    const bytes = readdirSync(site, { recursive: true, encoding: 'utf8' })
      .map(name => path.join(site, name)).filter(file => statSync(file).isFile())
      .reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    console.log(`      ${bytes} bytes`);
    assert.ok(bytes > 0 && bytes <= MOST_BYTES);
  },

  async 'a browser that cannot run the game is told why, and does not reload in a loop'(visit) {
    for (const [script, message] of LACKS) {
      const tab = await visit.tab();
      await tab.page.addInitScript(script);
      await tab.page.goto(visit.address, { waitUntil: 'commit' });
      await tab.says(message);
      await tab.page.context().close();
    }
    const tab = await visit.tab();
    await tab.page.goto(pathToFileURL(path.join(visit.site, 'index.html')).href);
    await tab.says(/cannot run from a file/);
    await tab.page.goto(await serve(visit.site, (name, bytes) => /wasm$/.test(name) ? null : bytes),
      { waitUntil: 'commit' });
    await tab.says(/could not be loaded.*404/);
    const plain = await visit.tab(await visit.profile({ javaScriptEnabled: false }));
    await plain.page.goto(visit.address);
    assert.match(await plain.page.locator('noscript p').innerText(), /needs JavaScript/);
  },

  async 'a hard reload starts the game again, and a bad link gives a notice on the menu'(visit) {
    const tab = await visit.open('?scenario=/starfray/settings.txt');
    assert.equal(await showsMenu(tab), false);
    await tab.press('Escape');
    await until('the menu', () => showsMenu(tab));
    let loads = 0;
    tab.page.on('request', request => (loads += Number(request.isNavigationRequest())));
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send('Page.reload', { ignoreCache: true });
    await until('two loads', async () => loads >= 2);
    await tab.page.waitForFunction('crossOriginIsolated');
    await tab.started();
    assert.equal(loads, 2);
  },

  async 'the picture has the pixels of the window, and a full memory gives a message'(visit) {
    const profile = await visit.profile(
      { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2 });
    await profile.addInitScript(limitMemory);
    const tab = await visit.open('', profile);
    const size = () => tab.page.locator('canvas')
      .evaluate((/** @type {HTMLCanvasElement} */ { width, height }) => `${width}x${height}`);
    assert.equal(await size(), '1688x780');
    await tab.page.setViewportSize({ width: 701, height: 503 });
    await until('the new size', async () => await size() === '1402x1006');
    assert.ok(await tab.count([0, 0, 1402, 1006], ACCENT) > 5000);
    await tab.page.setViewportSize({ width: 2000, height: 1200 });
    await tab.says(/has run out of memory/);
  },

  async 'a thread that crashes gives a message'(visit) {
    const crash = 'addEventListener("message", () => { throw new Error("unreachable"); });';
    const address = await serve(visit.site,
      (name, bytes) => name.endsWith('game.worker.js') ? crash : bytes);
    const tab = await visit.tab();
    await tab.page.goto(address, { waitUntil: 'commit' });
    await tab.says(/Starfray has stopped.*unreachable/);
    visit.errors.length = 0;
  },
};

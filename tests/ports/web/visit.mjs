/* What one test gets: a fresh profile of the browser, in which to open tabs. */
import assert from 'node:assert/strict';
import { WINDOW } from './places.mjs';
import { PATIENCE_MILLISECONDS, Tab } from './tab.mjs';

/** @typedef {Record<string, (visit: Visit) => Promise<void>>} Tests */
/** @typedef {{browser: import('playwright-core').Browser, address: string, site: string,
 *             sim: string}} Setting */

export class Visit {
  /** @param {Setting} setting */
  constructor({ browser, address, site, sim }) {
    this.browser = browser;
    this.address = address;
    this.site = site;
    this.sim = sim;
    /** @type {string[]} */
    this.requests = [];
    /** @type {Error[]} */
    this.errors = [];
  }

  /** @param {import('playwright-core').BrowserContextOptions} options */
  async profile(options = {}) {
    const context = await this.browser.newContext({ viewport: WINDOW, ...options });
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    context.on('request', request => this.requests.push(request.url()));
    context.on('weberror', error => this.errors.push(error.error()));
    return context;
  }

  /** An empty tab, in a new profile unless one is given.
   * @param {import('playwright-core').BrowserContext} [profile] */
  async tab(profile) {
    return new Tab(await (profile ?? await this.profile()).newPage());
  }

  /** @param {import('playwright-core').BrowserContext} [profile] */
  async open(query = '', profile) {
    return (await this.tab(profile)).open(this.address + query);
  }

  /** Every test also shows that the page raises no error and asks no other host for anything. */
  checkConduct() {
    assert.deepEqual(this.errors, []);
    const isOwn = (/** @type {string} */ url) =>
      /^(blob:)?http:\/\/127\.0\.0\.1:/.test(url) || url.startsWith('file:');
    assert.deepEqual(this.requests.filter(url => !isOwn(url)), []);
  }

  close() {
    return Promise.all(this.browser.contexts().map(context => context.close()));
  }
}

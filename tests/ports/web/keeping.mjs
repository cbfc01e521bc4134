/* Tests of what the browser keeps: two tabs, files that come in, and storage that fails. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { AT, UNFINISHED, offersContinue, passBriefing, showsMenu, square } from './places.mjs';
import { until } from './tab.mjs';

/** @type {import('./tab.mjs').Colour} */
const MANTA = [89, 86, 154];
const SETTINGS = /settings\.txt$/;

/** @param {string} relative */
const fileAt = relative => fileURLToPath(new URL(relative, import.meta.url));
const PACK = fileAt('../../../examples/pack');

/** Opens First Contact and makes one move.
 * @param {import('./visit.mjs').Visit} visit
 * @param {import('playwright-core').BrowserContext} profile
 * @param {number} seed */
async function begin(visit, profile, seed) {
  const tab = await visit.open(`?scenario=first-contact&seed=${seed}`, profile);
  await passBriefing(tab);
  await tab.click(square(3, 4));
  await tab.untilStored(UNFINISHED, new RegExp(`"seed":${seed},[^]*"cmd":"move"`));
  return tab;
}

/** @type {import('./visit.mjs').Tests} */
export default {
  async 'two tabs keep both battles and both settings, and share no battle'(visit) {
    const profile = await visit.profile();
    const first = await begin(visit, profile, 7);
    const second = await begin(visit, profile, 8);
    await first.press('m');
    await first.untilStored(SETTINGS, /muted: true/);
    await second.press('+');
    assert.match(await second.untilStored(SETTINGS, /speed: 2/), /muted: true/);

    const third = await visit.open('', profile);
    assert.equal(await offersContinue(third), false);
    await first.page.close();
    await until('the battle that was left', async () => {
      await third.press('r', 'Escape');
      return offersContinue(third);
    });
    assert.equal((await third.stored(UNFINISHED)).length, 2);
  },

  async 'a pack that is dropped is there after a reload, and goes out again as a zip'(visit) {
    const tab = await visit.open();
    await tab.drop(PACK);
    await tab.untilStored(SETTINGS, /pack: .*packs\/pack/);
    assert.equal((await tab.stored(/packs\/pack\/(art|scenarios)\//)).length, 4);
    await tab.reload();
    await until('the mantas', async () => await tab.count([320, 60, 640, 200], MANTA) > 300);
    await tab.click(AT.files);
    const button = tab.page.getByRole('button', { name: 'Download' });
    const zip = await tab.download(() => button.click());
    const unzip = 'import sys, zipfile; sys.stdout.buffer.write(' +
      'zipfile.ZipFile(sys.argv[1]).read("pack/scenarios/the-crossing.yaml"))';
    assert.deepEqual(execFileSync('python3', ['-c', unzip, await zip.path()]),
      readFileSync(`${PACK}/scenarios/the-crossing.yaml`));
  },

  async 'a scenario comes with its files, and a picture that never ends costs only itself'(visit) {
    const tab = await visit.open();
    await tab.click(AT.files);
    await tab.pick(() => tab.page.getByRole('button', { name: 'Open files' }).click(),
      ['endless.svg', 'raiders.yaml', 'raid.yaml'].map(name => fileAt(`files/raid/${name}`)));
    await until('the battle', async () => !await showsMenu(tab));
    await passBriefing(tab);
    await tab.click(AT.endTurn);
    await tab.untilStored(UNFINISHED, /Raid of three files.*"name":"Raider"/);
    await tab.drop(fileAt('tab.mjs'));
    await tab.says(/takes files that end in/);
  },

  async 'a change that cannot be stored is told of, and is stored with the next'(visit) {
    const tab = await visit.open();
    await tab.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        IDBObjectStore.prototype.put = put;
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await tab.press('m');
    await tab.says(/not stored.*no room left/);
    await tab.press('k', 'Enter');
    await tab.untilStored(/run\.yaml$/);
    await tab.untilStored(SETTINGS, /muted: true/);
    await tab.page.locator('#notes > *').waitFor({ state: 'detached' });
    await tab.reload();
    await until('the campaign', () => offersContinue(tab));
  },
};

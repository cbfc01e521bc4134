/* Tests of playing: by mouse, by touch, from a link, and typing. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  AT, TEXT, UNFINISHED, enemySquare, isYourTurn, offersContinue, passBriefing, playersOrders,
  square,
} from './places.mjs';
import { until } from './tab.mjs';

/** @typedef {import('./tab.mjs').Tab} Tab */

const LANCER = fileURLToPath(new URL('files/lancer.yaml', import.meta.url));

/** Runs in the page, and notes there when a sound that is not silence is played. */
function listen() {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (/** @type {number} */ when) {
    if (this.buffer?.getChannelData(0).some(sample => Math.abs(sample) > 0.01))
      sessionStorage.setItem('heard', 'yes');
    start.call(this, when);
  };
}

/** Waits until the picture shows all input so far, by turning the sound off and on.
 * @param {Tab} tab */
async function catchUp(tab) {
  for (const muted of [/muted: true/, /muted: false/]) {
    await tab.press('m');
    await tab.untilStored(/settings\.txt$/, muted);
  }
}

/** Attacks the enemy and ends the turn, each time that it is the player's, until the battle ends.
 * @param {Tab} tab */
function fightToTheEnd(tab) {
  return until('the end of the battle', async () => {
    if (await isYourTurn(tab)) {
      await tab.click(await enemySquare(tab));
      await tab.click(AT.endTurn);
      await tab.page.mouse.move(0, 0);
      await catchUp(tab);
    }
    return (await tab.stored(/recent\/.*\.fray$/)).length > 0;
  });
}

/** @type {import('./visit.mjs').Tests} */
export default {
  async 'a design from a file fights by mouse across a reload, and its replay verifies'(visit) {
    const profile = await visit.profile();
    await profile.addInitScript(listen);
    const tab = await visit.open('', profile);
    await tab.click(AT.shipyard);
    await tab.click(AT.openDesigns);
    await tab.pick(() => tab.click(AT.fromThisDevice), [LANCER]);
    await tab.untilStored(/file\.txt$/, /lancer\.yaml/);
    await tab.click(AT.testInBattle);
    await passBriefing(tab);
    await tab.click(await enemySquare(tab));
    const begun = await tab.untilStored(UNFINISHED, /"cmd":"fire"/);
    await until('a sound', () => tab.page.evaluate(() => sessionStorage.getItem('heard')));

    await tab.reload();
    await until('Continue', () => offersContinue(tab));
    await tab.click(AT.continue);
    for (let click = 0; click < 8; click++)
      await tab.click(AT.faster);
    await fightToTheEnd(tab);
    const file = await (await tab.download(() => tab.click(AT.saveReplay))).path();

    const replay = readFileSync(file, 'utf8');
    const orders = playersOrders(begun);
    assert.ok(orders.some(({ cmd }) => cmd === 'fire'));
    assert.match(replay, /"name":"Lancer"/);
    assert.equal(replay.split('\n')[0], begun.split('\n')[0]);
    assert.deepEqual(playersOrders(replay).slice(0, orders.length), orders);
    assert.ok(playersOrders(replay).length > orders.length);
    assert.match(execFileSync(visit.sim, ['replay', file], { encoding: 'utf8' }), /^Verified: /m);
    assert.ok(visit.requests.some(url => url.endsWith('game.wasm')));
  },

  async 'a link opens its battle, one tap previews, a second acts, and a reload keeps it'(visit) {
    const profile = await visit.profile({ hasTouch: true });
    const tab = await visit.open('?scenario=first-contact&seed=7&quit&record=/starfray/x', profile);
    const tap = (/** @type {import('./tab.mjs').Place} */ place) =>
      tab.page.touchscreen.tap(...place);
    const prompt = () => tab.count([10, 700, 400, 30], TEXT);
    await tap(AT.toBattle);
    await until('your turn', () => isYourTurn(tab));
    const before = await prompt();
    await tap(square(3, 4));
    await until('a preview', async () => await prompt() !== before);
    await tap(square(3, 6));
    await tap(square(3, 6));
    const replay = await tab.untilStored(UNFINISHED, /"cmd":"move"/);
    assert.deepEqual(playersOrders(replay), [{ cmd: 'move', to: [3, 6] }]);
    assert.match(replay, /^\{[^{]*"seed":7,.*"name":"First Contact"/);

    await tab.reload();
    await until('Continue', () => offersContinue(tab));
    assert.deepEqual(await tab.stored(UNFINISHED), [replay]);
    assert.deepEqual(await tab.stored(/\/x$/), []);
  },

  async 'a name is typed, composed, copied and pasted, and its design is downloaded'(visit) {
    const profile = await visit.profile({ permissions: ['clipboard-read', 'clipboard-write'] });
    const tab = await visit.open('', profile);
    const { page } = tab;
    await tab.click(AT.shipyard);
    await tab.click(AT.designName);
    await page.locator('#typing:focus').waitFor();
    await tab.press('Control+a', 'M', 'x', 'Backspace');
    await page.keyboard.insertText('Ж');
    const session = await profile.newCDPSession(page);
    await session.send('Input.imeSetComposition',
      { text: 'や', selectionStart: 1, selectionEnd: 1 });
    await session.send('Input.insertText', { text: '槍' });
    await tab.press('Control+a', 'Control+c');
    await until('the copy',
      async () => await page.evaluate(() => navigator.clipboard.readText()) === 'MЖ槍');
    await tab.press('End', 'Control+v', 'Enter', 'Control+Shift+S', 'Control+a', 'a');
    const download = await tab.download(() => tab.press('Enter'));
    assert.equal(download.suggestedFilename(), 'a.yaml');
    assert.match(readFileSync(await download.path(), 'utf8'), /name: "?MЖ槍MЖ槍/);
  },
};

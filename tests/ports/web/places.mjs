/* Where the game's controls are in a window of 1280 by 800, and how to read its picture. */
import { until } from './tab.mjs';

/** @typedef {import('./tab.mjs').Tab} Tab */
/** @typedef {import('./tab.mjs').Place} Place */
/** @typedef {import('./tab.mjs').Colour} Colour */

export const WINDOW = { width: 1280, height: 800 };

/** @satisfies {Record<string, Place>} */
export const AT = {
  continue: [150, 165],
  files: [220, 765],
  shipyard: [110, 507],
  openDesigns: [875, 30],
  fromThisDevice: [432, 184],
  designName: [700, 178],
  testInBattle: [1180, 30],
  toBattle: [1060, 610],
  endTurn: [903, 715],
  faster: [1052, 772],
  saveReplay: [480, 750],
};

/** @type {Colour} */
export const ACCENT = [255, 210, 122];
/** @type {Colour} */
export const TEXT = [228, 234, 246];
/** @type {Colour} */
const DEFENDER = [69, 184, 255];

export const UNFINISHED = /unfinished\/.*battle\.fray$/;

const [COLUMNS, ROWS, SQUARE_WIDTH, SQUARE_HEIGHT] = [10, 8, 96, 71];

/** @type {(x: number, y: number) => Place} */
export const square = (x, y) => [8 + SQUARE_WIDTH * (x + 0.5), 66 + SQUARE_HEIGHT * (y + 0.5)];

/** End turn is lit only while the game waits for an order.
 * @param {Tab} tab */
export async function isYourTurn(tab) {
  return await tab.count([860, 702, 90, 26], ACCENT) > 1000;
}

/** @param {Tab} tab */
export async function offersContinue(tab) {
  return await tab.count([30, 145, 240, 40], ACCENT) > 4000;
}

/** Whether the menu is shown, with nothing over it.
 * @param {Tab} tab */
export async function showsMenu(tab) {
  return await tab.count([20, 140, 270, 50], TEXT) > 2000;
}

/** The square with most of the defender's colour.
 * @param {Tab} tab */
export async function enemySquare(tab) {
  const places = Array.from({ length: COLUMNS * ROWS },
    (_, index) => square(index % COLUMNS, Math.floor(index / COLUMNS)));
  const counts = await tab.counts(places.map(([x, y]) =>
    [x - SQUARE_WIDTH / 2, Math.round(y - SQUARE_HEIGHT / 2), SQUARE_WIDTH, SQUARE_HEIGHT]),
  DEFENDER);
  return places[counts.indexOf(Math.max(...counts))];
}

/** The orders of a replay that came from a person, who gives no reasons.
 * @param {string} replay
 * @returns {{cmd: string, to?: number[]}[]} */
export function playersOrders(replay) {
  return replay.trim().split('\n').map(line => JSON.parse(line))
    .filter(({ order, reason = 'none' }) => order && order.cmd !== 'end' && reason === 'none')
    .map(({ order }) => order);
}

/** Closes the briefing of a battle that has just opened, and waits for the player's turn.
 * @param {Tab} tab */
export async function passBriefing(tab) {
  await tab.press('Enter');
  await until('your turn', () => isYourTurn(tab));
}

/* Runs tools/window/frame_benchmark natively and in Chromium, and compares the time of a frame.
 * It fails if the browser takes more than twice the CPU time. Linux only, as it reads /proc.
 *
 * Usage: node benchmark.mjs WEB_BUILD NATIVE_BUILD [--size WIDTHxHEIGHT] [SCENARIO...] */
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { launchChromium, serve } from './host.mjs';

const PROGRAM = 'tools/window/frame_benchmark';
const MOST_RATIO = 2;
const WARM_UP = 'first-contact';

/** @typedef {{frames: number, median: number, high: number, mean: number}} Row In milliseconds. */
/** @typedef {{game: number, scripts: number, page: number}} Times */

const { values: { size }, positionals: [webBuild, nativeBuild, ...named] } = parseArgs(
  { options: { size: { type: 'string', default: '1280x800' } }, allowPositionals: true });
const scenarios = named.length > 0 ? named : ['first-contact', 'fleet-action', 'siege'];

/** @param {string} line
 * @returns {Row | null} */
function rowOf(line) {
  const [, shownSize, frames, , , median, high, , mean] = line.trim().split(/\s+/);
  return shownSize === size ? { frames: +frames, median: +median, high: +high, mean: +mean } : null;
}

/** The CPU milliseconds so far of the game's thread, which is the first worker, of the page's
 * scripts, and of all that the page's thread has done.
 * @param {number[]} renderers
 * @param {import('playwright-core').CDPSession} tab
 * @returns {Promise<Times>} */
async function cpuTimes(renderers, tab) {
  for (const id of renderers) {
    /** @type {(thread: number, name: string) => string} */
    const read = (thread, name) => readFileSync(`/proc/${id}/task/${thread}/${name}`, 'utf8');
    const used = (/** @type {number} */ thread) => parseInt(read(thread, 'schedstat')) / 1e6;
    const worker = readdirSync(`/proc/${id}/task`).map(Number).sort((one, other) => one - other)
      .find(thread => read(thread, 'comm').startsWith('DedicatedWorker'));
    if (!worker)
      continue;
    const threads = { game: used(worker), page: used(id) };
    const { metrics } = await tab.send('Performance.getMetrics');
    const seconds = metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN;
    return { ...threads, scripts: 1000 * seconds };
  }
  throw new Error('No process of the browser has the game.');
}

/** Gives the page the benchmark in place of the game, with its own arguments.
 * @param {string} name
 * @param {Buffer} bytes */
function withBenchmark(name, bytes) {
  const extension = /\/game(\..*)$/.exec(name)?.[1];
  if (name.endsWith('/main.js'))
    return String(bytes).replace('callMain(linkArguments())',
      `callMain(${JSON.stringify([WARM_UP, ...scenarios])})`);
  return extension ? readFileSync(path.join(webBuild, PROGRAM + extension)) : bytes;
}

/** @param {import('playwright-core').Browser} browser */
async function measureBrowser(browser) {
  const [width, height] = size.split('x').map(Number);
  const page = await browser.newPage({ viewport: { width, height } });
  const session = await browser.newBrowserCDPSession();
  const address = await serve(path.join(webBuild, 'packaging/web/site'), withBenchmark);
  const nextRow = () => page.waitForEvent('console',
    { predicate: message => rowOf(message.text()) !== null, timeout: 600000 });
  await Promise.all([nextRow(), page.goto(address, { waitUntil: 'commit' })]);
  const renderers = (await session.send('SystemInfo.getProcessInfo')).processInfo
    .filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const tab = await page.context().newCDPSession(page);
  await tab.send('Performance.enable', { timeDomain: 'threadTicks' });
  const rows = [];
  for (let before = await cpuTimes(renderers, tab); rows.length < scenarios.length;) {
    const row = /** @type {Row} */ (rowOf((await nextRow()).text()));
    const after = await cpuTimes(renderers, tab);
    rows.push({
      ...row,
      game: (after.game - before.game) / row.frames,
      scripts: (after.scripts - before.scripts) / row.frames,
      page: (after.page - before.page) / row.frames,
    });
    before = after;
  }
  return rows;
}

const native = execFileSync(path.join(nativeBuild, PROGRAM), ['--size', size, ...scenarios],
  { encoding: 'utf8' }).split('\n').flatMap(line => rowOf(line) ?? []);
const chromium = await launchChromium();
const web = await measureBrowser(chromium).finally(() => chromium.close());

/** @type {(name: string, cells: (string | number)[]) => void} */
const print = (name, cells) => console.log(name.padEnd(18) + cells
  .map(cell => (typeof cell === 'number' ? cell.toFixed(2) : cell).padStart(8)).join(''));
console.log(`Milliseconds a frame at ${size}.
The ratio counts the game's thread and the page's scripts, which put the frame on the canvas.
"rest" is the page thread's other work, mostly compositing, which natively is the desktop's.
The browser's median and 95th are by the clock, so they need an idle machine.\n`);
print('', ['Mean CPU time'.padStart(40), 'Median'.padStart(16), '95th'.padStart(16)]);
print('', ['native', 'game', 'scripts', 'ratio', 'rest', 'native', 'browser', 'native', 'browser']);
scenarios.forEach((scenario, index) => {
  const [here, there] = [native[index], web[index]];
  const ratio = (there.game + there.scripts) / here.mean;
  print(scenario, [here.mean, there.game, there.scripts, ratio, there.page - there.scripts,
    here.median, there.median, here.high, there.high]);
  if (there.game < there.page / 10)
    throw new Error('The first worker was idle, so it is not the game.');
  if (!(ratio <= MOST_RATIO))
    process.exitCode = 1;
});

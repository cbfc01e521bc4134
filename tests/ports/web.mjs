#!/usr/bin/env node
/* Plays the site in headless Chromium, served on 127.0.0.1 with no special headers.
 *
 * Usage: node web.mjs SITE STARFRAY_SIM [WORDS]
 * WORDS picks the tests with that in their name. Run `npm ci` first. */
import { launchChromium, serve } from './web/host.mjs';
import keeping from './web/keeping.mjs';
import loading from './web/loading.mjs';
import playing from './web/playing.mjs';
import { Visit } from './web/visit.mjs';

const [site, sim, words = ''] = process.argv.slice(2);
if (!sim) {
  console.error('Usage: node web.mjs SITE STARFRAY_SIM [WORDS]');
  process.exit(2);
}

const setting = { browser: await launchChromium(), address: await serve(site), site, sim };
const tests = Object.entries({ ...loading, ...playing, ...keeping })
  .filter(([name]) => name.includes(words));
let failed = 0;
for (const [name, test] of tests) {
  const visit = new Visit(setting);
  try {
    await test(visit);
    visit.checkConduct();
    console.log(`ok    ${name}`);
  } catch (error) {
    failed++;
    console.log(`FAIL  ${name}\n`, error, ...visit.errors);
  }
  await visit.close();
}
await setting.browser.close();
console.log(`${tests.length - failed} passed, ${failed} failed`);
process.exit(failed > 0 || tests.length === 0 ? 1 : 0);

/* A plain static host for the site on 127.0.0.1, and Chromium to visit it. */
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { chromium } from 'playwright-core';

const SUB_FOLDER = '/games/starfray/';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml',
};

/** Serves a folder from a sub-folder of the host, with no header but the type.
 * @param {string} site
 * @param {(name: string, bytes: Buffer) => Buffer | string | null} change Null is a 404. */
export async function serve(site, change = (_, bytes) => bytes) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://127.0.0.1');
    const name = pathname.slice(SUB_FOLDER.length) || 'index.html';
    const bytes = pathname.startsWith(SUB_FOLDER) &&
      await readFile(path.join(site, name)).catch(() => null);
    const body = bytes ? change(name, bytes) : null;
    response.writeHead(body === null ? 404 : 200,
      { 'Content-Type': TYPES[path.extname(name)] ?? 'application/octet-stream' });
    response.end(body);
  });
  await new Promise(resolve => server.listen(0, '127.0.0.1', () => resolve(null)));
  server.unref();
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return `http://127.0.0.1:${port}${SUB_FOLDER}`;
}

export function launchChromium() {
  const executablePath = (process.env.PATH ?? '').split(path.delimiter)
    .map(folder => path.join(folder, 'chromium')).find(existsSync);
  if (!executablePath)
    throw new Error('There is no chromium on PATH.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

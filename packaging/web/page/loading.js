/* Fetches the compiled game behind the loading bar. Its scripts are kept as blobs, so that a thread
 * can still be started after a new release has replaced them on the host. */
import { element } from './messages.js';

/** @typedef {{script: string, threadScript: string, workScript: string,
 *             code: WebAssembly.Module}} Parts */

/**
 * @param {string} name
 * @param {string} type
 */
async function fetchPart(name, type) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body)
    throw new Error(`The host answered ${response.status} for ${name}.`);
  const reader = response.body.getReader();
  const pieces = [];
  for (let piece; !(piece = await reader.read()).done;) {
    pieces.push(piece.value);
    element('loading', HTMLProgressElement).value += piece.value.length;
  }
  return new Blob(pieces, { type });
}

/** @param {string} name */
async function fetchScript(name) {
  return URL.createObjectURL(await fetchPart(name, 'text/javascript'));
}

async function fetchCode() {
  return WebAssembly.compile(await (await fetchPart('game.wasm', '')).arrayBuffer());
}

/** @returns {Promise<Parts>} */
export async function fetchParts() {
  const [script, threadScript, workScript, code] = await Promise.all(
    [fetchScript('game.js'), fetchScript('game.worker.js'), fetchScript('work.js'), fetchCode()]);
  return { script, threadScript, workScript, code };
}

/** Makes the game ready to run.
 * @param {Parts} parts
 * @param {(reason: unknown) => void} onAbort */
export async function instantiate({ script, threadScript, code }, onAbort) {
  await new Promise((onload, onerror) => document.body.append(
    Object.assign(document.createElement('script'), { src: script, onload, onerror })));
  return createGame({
    mainScriptUrlOrBlob: script,
    locateFile: () => threadScript,
    onAbort,
    instantiateWasm(imports, receive) {
      WebAssembly.instantiate(code, imports).then(instance => receive(instance, code), onAbort);
      return {};
    },
  });
}

/* The worker that does limited work. It has a copy of the game in a memory of its own, so the page
 * can end it at any moment. */

/** @type {Promise<Game> | undefined} */
let copy;

/** @param {WorkOrder} order */
function startCopy({ script, code, firstPages, mostPages }) {
  importScripts(script);
  return createGame({
    wasmMemory: new WebAssembly.Memory({ initial: firstPages, maximum: mostPages, shared: true }),
    instantiateWasm(imports, receive) {
      WebAssembly.instantiate(code, imports).then(instance => receive(instance, code));
      return {};
    },
  });
}

/** @param {WorkOrder} order */
async function work(order) {
  const game = await (copy ??= startCopy(order));
  postMessage('started');
  const input = game._malloc(order.input.length + 1);
  const result = game._malloc(order.resultSize);
  if (!input || !result)
    return null;
  const bytes = () => new Uint8Array(game.wasmMemory.buffer);
  bytes().set(order.input, input);
  bytes().fill(0, result, result + order.resultSize);
  const succeeded = game._game_work(order.work, input, order.input.length, result);
  const answer = succeeded ? bytes().slice(result, result + order.resultSize) : null;
  game._free(input);
  game._free(result);
  return answer;
}

self.onmessage = event => work(event.data).then(postMessage, () => postMessage(null));

/* The game's memory. It may grow at any time, so no view of it is kept. */

/**
 * @param {Game} game
 * @param {number} address
 * @param {number} size
 */
export function bytesAt(game, address, size) {
  return new Uint8Array(game.wasmMemory.buffer, address, size);
}

/** Wakes the thread that is in page_await.
 * @param {Game} game
 * @param {number} address Of its page_answer.
 * @param {number} value */
export function answer(game, address, value) {
  const [GIVEN, VALUE] = [0, 1];
  const fields = new Int32Array(game.wasmMemory.buffer, address, 2);
  fields[VALUE] = value;
  Atomics.store(fields, GIVEN, 1);
  Atomics.notify(fields, GIVEN);
}

/** Lends the game a text for one call.
 * @param {Game} game
 * @param {string} text
 * @param {(address: number) => void} call */
export function lendText(game, text, call) {
  const address = game.allocateUTF8(text);
  if (address)
    call(address);
  game._free(address);
}

/* Hands work that may never end to workers/work.js, and ends that worker if it fails. */
import { answer, bytesAt } from './memory.js';

const PAGE_BYTES = 1 << 16;
const MILLISECONDS_TO_START = 20000;

/**
 * @param {Game} game Not yet running, so that its memory has its first size.
 * @param {import('./loading.js').Parts} parts
 */
export function limitedWorkCalls(game, { script, code, workScript }) {
  const firstPages = game.wasmMemory.buffer.byteLength / PAGE_BYTES;
  /** @type {Worker | undefined} */
  let worker;

  /** @type {(order: WorkOrder, milliseconds: number) => Promise<Uint8Array | null>} */
  const run = (order, milliseconds) => new Promise(resolve => {
    let timer = setTimeout(resolve, MILLISECONDS_TO_START, null);
    worker ??= new Worker(workScript);
    worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (data === 'started')
        timer = setTimeout(resolve, milliseconds, null);
      else
        resolve(data);
    };
    worker.onerror = event => {
      event.preventDefault();
      resolve(null);
    };
    worker.postMessage(order);
  });

  return {
    /** @type {(work: number, input: number, inputSize: number, result: number, resultSize: number,
     *          milliseconds: number, bytes: number, reply: number) => void} */
    work(work, input, inputSize, result, resultSize, milliseconds, bytes, reply) {
      run({
        script, code, firstPages, mostPages: firstPages + bytes / PAGE_BYTES,
        work, input: bytesAt(game, input, inputSize).slice(), resultSize,
      }, milliseconds).then(made => {
        if (made) {
          bytesAt(game, result, resultSize).set(made);
        } else {
          worker?.terminate();
          worker = undefined;
        }
        answer(game, reply, made ? 1 : 0);
      });
    },
  };
}

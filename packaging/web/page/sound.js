/* Plays what the game's mixer renders, in short buffers that are queued a little ahead. */

const FRAMES = 1024;
const LEAD_SECONDS = 0.08;

/** @param {Game} game */
export function soundCalls(game) {
  /** @type {AudioContext | undefined} */
  let audio;
  let timer = 0;
  let queuedUntil = 0;

  /** @param {AudioContext} context */
  function queueBuffer(context) {
    const stereo = new Float32Array(
      game.wasmMemory.buffer, game._game_render_sound(FRAMES), 2 * FRAMES);
    const buffer = context.createBuffer(2, FRAMES, context.sampleRate);
    for (const channel of [0, 1]) {
      const samples = buffer.getChannelData(channel);
      for (let frame = 0; frame < FRAMES; frame++)
        samples[frame] = stereo[2 * frame + channel];
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(queuedUntil);
    queuedUntil += buffer.duration;
  }

  /** @param {AudioContext} context */
  function feed(context) {
    /* A browser is silent until the first click or key. Those sounds are dropped, not delayed. */
    if (context.state !== 'running') {
      game._game_render_sound(FRAMES);
      return;
    }
    if (queuedUntil <= context.currentTime)
      queuedUntil = context.currentTime + FRAMES / context.sampleRate;
    while (queuedUntil < context.currentTime + LEAD_SECONDS)
      queueBuffer(context);
  }

  for (const type of ['pointerup', 'keydown'])
    addEventListener(type, () => timer && audio?.resume());

  return {
    /** @param {number} sampleRate */
    start_sound(sampleRate) {
      try {
        audio ??= new AudioContext({ sampleRate });
      } catch {
        return false;
      }
      audio.resume();
      timer = setInterval(feed, 1000 * FRAMES / sampleRate, audio);
      return true;
    },

    stop_sound() {
      clearInterval(timer);
      timer = 0;
      audio?.suspend();
    },
  };
}

/* Draws a character that the game's typeface lacks, in the browser's own fonts. */
import { bytesAt } from './memory.js';

/** @param {Game} game */
export function glyphCalls(game) {
  const canvas = document.createElement('canvas');
  return {
    /** @type {(character: number, size: number, isBold: number, pixels: number, edge: number,
     *          left: number, baseline: number) => number} */
    draw_glyph(character, size, isBold, pixels, edge, left, baseline) {
      canvas.width = canvas.height = edge;
      const context = canvas.getContext('2d', { willReadFrequently: true });
      if (!context || character > 0x10ffff)
        return -1;
      const text = String.fromCodePoint(character);
      context.font = `${isBold ? 'bold' : 'normal'} ${size}px sans-serif`;
      context.fillStyle = '#fff';
      context.fillText(text, left, baseline);
      bytesAt(game, pixels, 4 * edge * edge).set(context.getImageData(0, 0, edge, edge).data);
      return Math.round(context.measureText(text).width);
    },
  };
}

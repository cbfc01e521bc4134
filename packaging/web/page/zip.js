/* Packs a folder into a zip, without compression, so that it can go out as one download. */
import { folderOf, isFolder, treeOf } from './file_tree.js';

const [FILE_HEADER, INDEX_ENTRY, INDEX_END] = [0x04034b50, 0x02014b50, 0x06054b50];
const VERSION = 20;
const UTF8_NAMES = 0x800;

/* With Unix as its maker, an entry can give permissions, and unzip trusts its name's encoding. */
const MADE_ON_UNIX = 3 << 8 | VERSION;
const READABLE_FILE = 0o100644;

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++)
      crc = crc >>> 1 ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/** The bytes of 16-bit and 32-bit fields, with the lowest first.
 * @type {(...values: number[]) => number[]} */
const shorts = (...values) => values.flatMap(value => [value & 0xff, value >>> 8 & 0xff]);
/** @type {(...values: number[]) => number[]} */
const longs = (...values) => values.flatMap(value => shorts(value, value >>> 16));

/** @param {Date} date */
function dosTimeAndDate(date) {
  return shorts(date.getHours() << 11 | date.getMinutes() << 5 | date.getSeconds() >> 1,
    date.getFullYear() - 1980 << 9 | date.getMonth() + 1 << 5 | date.getDate());
}

/**
 * @param {GameFiles} files
 * @param {string} folder
 */
export function zipOf(files, folder) {
  const paths = treeOf(files, folder).filter(path => !isFolder(files, path));
  const parts = [];
  const index = [];
  let offset = 0;
  for (const path of paths) {
    const name = new TextEncoder().encode(path.slice(folderOf(folder).length + 1));
    const bytes = files.readFile(path);
    const facts = [...shorts(VERSION, UTF8_NAMES, 0), ...dosTimeAndDate(new Date()),
      ...longs(crc32(bytes), bytes.length, bytes.length), ...shorts(name.length, 0)];
    const header = new Uint8Array([...longs(FILE_HEADER), ...facts, ...name]);
    index.push(...longs(INDEX_ENTRY), ...shorts(MADE_ON_UNIX), ...facts,
      ...shorts(0, 0, 0, 0, READABLE_FILE), ...longs(offset), ...name);
    parts.push(header, bytes);
    offset += header.length + bytes.length;
  }
  const end = [...longs(INDEX_END), ...shorts(0, 0, paths.length, paths.length),
    ...longs(index.length, offset), ...shorts(0)];
  return [...parts, new Uint8Array(index), new Uint8Array(end)];
}

/** A card has few colours, so a palette makes its PNG half the size, and several times as quick to compress. */
import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BITS = 8;
const INDEXED_COLOUR = 3;

const uint32 = (value: number): Buffer => Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

const channels = (colour: number): number[] => [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255];

function nearest(palette: number[], colour: number): number {
  const gap = (other: number, shift: number): number => (((other >> shift) & 255) - ((colour >> shift) & 255)) ** 2;
  const distances = palette.map((other) => gap(other, 0) + gap(other, 8) + gap(other, 16));
  return distances.indexOf(Math.min(...distances));
}

/** A zero leads each row. `indexOf` is asked once for each run of a colour. */
function indexedRows(pixels: Int32Array, width: number, indexOf: (colour: number) => number): Uint8Array {
  const rows = new Uint8Array(pixels.length + pixels.length / width);
  let last = pixels[0] as number;
  let index = indexOf(last);
  for (let at = 0, shift = 1; at < pixels.length; shift += 1) {
    for (const end = at + width; at < end; at += 1) {
      if (pixels[at] !== last) index = indexOf((last = pixels[at] as number));
      if (index !== 0) rows[at + shift] = index;
    }
  }
  return rows;
}

/** `pixels` are opaque, with red in the lowest byte. Past the 256 commonest, a colour becomes the nearest of those. */
export async function palettePng(pixels: Int32Array, width: number): Promise<Buffer> {
  const height = pixels.length / width;
  const found = new Map<number, { index: number; runs: number }>();
  let rows = indexedRows(pixels, width, (colour) => {
    const entry = found.get(colour) ?? { index: found.size, runs: 0 };
    if (entry.runs++ === 0) found.set(colour, entry);
    return entry.index;
  });
  let palette = [...found.keys()];
  if (palette.length > 2 ** BITS) {
    const ranked = [...found].toSorted((a, b) => b[1].runs - a[1].runs);
    palette = ranked.slice(0, 2 ** BITS).map(([colour]) => colour);
    ranked.forEach(([colour, entry], rank) => (entry.index = rank < 2 ** BITS ? rank : nearest(palette, colour)));
    rows = indexedRows(pixels, width, (colour) => found.get(colour)?.index ?? 0);
  }

  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), Buffer.from([BITS, INDEXED_COLOUR, 0, 0, 0])])),
    chunk('PLTE', Buffer.from(palette.flatMap(channels))),
    chunk('IDAT', await promisify(deflate)(rows, { level: 3, chunkSize: 2 ** 16 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A card has few colours, so it is painted in a palette's indexes: a quarter of the bytes to copy and to compress. */
import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BITS = 8;
const INDEXED_COLOUR = 3;

export interface Picture {
  width: number;
  /** As in a PNG, where a zero leads each row. */
  rows: Uint8Array;
  /** Each colour is opaque, with red in its lowest byte. */
  palette: number[];
}

export const offsetOf = ({ width }: Picture, x: number, y: number): number => y * (width + 1) + x + 1;

const gap = (a: number, b: number, shift: number): number => (((a >> shift) & 255) - ((b >> shift) & 255)) ** 2;

/** The fuller the palette, the further a colour must be from all in it to be added, so that it does not run out. */
export function indexOf({ palette }: Picture, colour: number): number {
  let [nearest, least] = [0, Infinity];
  for (let index = 0; index < palette.length; index += 1) {
    const other = palette[index] ?? 0;
    const distance = gap(colour, other, 0) + gap(colour, other, 8) + gap(colour, other, 16);
    if (distance < least) [nearest, least] = [index, distance];
  }
  return least > palette.length && palette.length < 2 ** BITS ? palette.push(colour) - 1 : nearest;
}

/** Sets in `pixels`, which are `across` to a row, with their corner at `x` and `y`. */
export function paste(picture: Picture, pixels: Int32Array, across: number, x: number, y: number): void {
  const { rows } = picture;
  const indexes = new Map<number, number>();
  for (let at = 0; at < pixels.length;) {
    const end = at + across;
    const shift = offsetOf(picture, x, y + at / across) - at;
    while (at < end) {
      const colour = pixels[at] ?? 0;
      let index = indexes.get(colour);
      if (index === undefined) indexes.set(colour, (index = indexOf(picture, colour)));
      do rows[shift + at++] = index;
      while (at < end && pixels[at] === colour);
    }
  }
}

const uint32 = (value: number): Buffer => Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

export async function toPng({ width, rows, palette }: Picture): Promise<Buffer> {
  const height = rows.length / (width + 1);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), Buffer.from([BITS, INDEXED_COLOUR, 0, 0, 0])])),
    chunk('PLTE', Buffer.from(palette.flatMap((colour) => [colour, colour >> 8, colour >> 16]))),
    chunk('IDAT', await promisify(deflate)(rows, { level: 3, chunkSize: 2 ** 16 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

import { crc32, deflateSync } from 'node:zlib';

const COLOURS = 96;
/** Colours closer than this, squared, count as one, so that the palette is not spent on near twins. */
const SAME = 200;

function distance(one: number, other: number): number {
  return [0, 8, 16, 24].reduce(
    (sum, shift) => sum + (((one >>> shift) & 255) - ((other >>> shift) & 255)) ** 2,
    0,
  );
}

/** The commonest colours, which in flat art are the drawn ones and then their blends along edges. */
function paletteOf(pixels: readonly number[]): number[] {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const palette: number[] = [];
  for (const [colour] of [...counts].sort((one, other) => other[1] - one[1]))
    if (palette.length < COLOURS && palette.every((kept) => distance(kept, colour) > SAME))
      palette.push(colour);
  return palette;
}

function chunk(type: string, data: Uint8Array | number[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** A square palette PNG from RGBA bytes: a fraction of the size of the PNG that a browser writes. */
export function palettePng(rgba: Buffer, size: number): Buffer {
  const pixels = Array.from({ length: size * size }, (_, index) => rgba.readUInt32BE(index * 4));
  const palette = paletteOf(pixels);
  const nearest = new Map(
    [...new Set(pixels)].map((pixel) => {
      const distances = palette.map((colour) => distance(colour, pixel));
      return [pixel, distances.indexOf(Math.min(...distances))];
    }),
  );
  // Each row begins with a zero byte: no filter.
  const rows = Buffer.alloc(size * (size + 1));
  pixels.forEach((pixel, index) => {
    rows[index + Math.floor(index / size) + 1] = nearest.get(pixel) ?? 0;
  });
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', [...uint32(size), ...uint32(size), 8, 3, 0, 0, 0]),
    chunk(
      'PLTE',
      palette.flatMap((colour) => [...uint32(colour).subarray(0, 3)]),
    ),
    chunk(
      'tRNS',
      palette.map((colour) => colour & 255),
    ),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND', []),
  ]);
}

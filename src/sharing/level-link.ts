import { byteLength, checkFileSize } from '../levels/decode';
import type { Level } from '../levels/level';
import { MAX_FILE_BYTES } from '../levels/limits';
import { readText, writeText } from '../levels/text';
import { pack, unpack } from './pack';

/** The code in `#/level/<code>`: our text format, packed. */
export async function packLevels(levels: readonly Level[]): Promise<string> {
  const text = writeText(levels);
  checkFileSize(byteLength(text));
  return pack(text);
}

export async function unpackLevels(code: string): Promise<Level[]> {
  return readText(await unpack(code, MAX_FILE_BYTES));
}

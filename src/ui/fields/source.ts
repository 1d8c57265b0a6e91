import { InputError } from '../../engine/input-error';
import { checkFileSize } from '../../levels/decode';
import { type LevelFile, readLevels } from '../../levels/read';
import { notify } from '../common/notices';

/** A picked or dropped file, or pasted text. */
export type Source = File | string;

export async function readSource(source: Source, options?: { asDrawn: boolean }): Promise<LevelFile> {
  if (typeof source === 'string') return readLevels(source, options);
  checkFileSize(source.size);
  const bytes = await source.arrayBuffer().catch(() => {
    throw new InputError('That could not be read. Choose a file, not a folder.');
  });
  return readLevels(new Uint8Array(bytes), options);
}

/** The message of an `InputError`. Any other error is a fault of ours, and is thrown on. */
export function messageOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}

export function notifyRefusal(error: unknown): void {
  notify(messageOf(error), { sticky: true });
}

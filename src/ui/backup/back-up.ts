// A backup knows every kind of record, which is more than the first screen may load. Its code comes with the menus.
import { InputError } from '../../engine/input-error';

/** Null without a connection. Call it early wherever a backup may soon be the only copy. */
export function loadBackupCode(): Promise<typeof import('./downloads') | null> {
  return import('./downloads').catch(() => null);
}

/** Throws an `InputError` if the file lacks anything, or cannot be made. */
export async function backUp(): Promise<void> {
  const code = await loadBackupCode();
  if (!code) throw new InputError('app.needsConnection');
  await code.saveBackup();
}

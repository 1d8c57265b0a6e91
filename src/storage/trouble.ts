import { signal } from '@preact/signals';
import { type Message, message } from '../engine/message';
import type { Category } from './category';

export type StorageFault = 'blocked' | 'full' | 'newer';

/** Why writes are waiting in memory. It clears once they have all reached the disk. */
export const storageFault = signal<StorageFault | null>(null);

/** The parts of the player's data that are only in memory, and would go with the page. */
export const unsaved = signal<readonly Category[]>([]);

/** The last record that could not be read, or had to make way. Each kind of record is reported once a visit. */
export const recordFault = signal<Message | null>(null);
const reported = new Set<string>();

export function reportRecord(fault: 'damaged' | 'newer' | 'kept', kind: string): void {
  if (reported.has(fault + kind)) return;
  reported.add(fault + kind);
  recordFault.value = message(`app.record.${fault}`, { kind });
}

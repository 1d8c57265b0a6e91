import type { IDBPObjectStore } from 'idb';
import * as v from 'valibot';
import { CATEGORIES, categoryOf } from './category';
import { type Kind, newId } from './kind';
import { reportRecord, unsaved } from './trouble';

export type Disk = IDBPObjectStore<unknown, ['records'], 'records', 'readwrite'>;

/** A kind for which `merge` is not enough, because more than one record may have to change. */
export interface RedoneKind<T> extends Kind<T> {
  /** Makes a write that waited in memory again, or with no `waiting` a deletion, now that `stored` can be read. */
  redo?(records: Records, waiting: T | undefined, stored: T): Promise<void>;
}

/** What the disk would not take, until it does. Undefined stands for a deletion. */
const memory = new Map<string, unknown>();
/** The kinds that were used while the disk was out of reach, and so may have been shown incomplete. */
const unread = new Set<string>();
/** The kind that each key in memory was written as. */
const memoryKinds = new Map<string, RedoneKind<unknown> | undefined>();

/** A large restore is handed over in parts, so that the page can show how far it is. */
const WRITES_AT_ONCE = 1000;

/** Where damaged records go. */
export const QUARANTINE = 'aside';

function isNewer(stored: unknown, version: number): boolean {
  const found = (stored as { version?: unknown } | null | undefined)?.version;
  return typeof found === 'number' && found > version;
}

/** Kinds that hold nothing of the player's. */
const BOOKKEEPING = ['owner', 'restore', 'daily-targets'];

function noteUnsaved(): void {
  const kinds = [...memory].flatMap(([key, stored]) => (stored ? (memoryKinds.get(key)?.name ?? []) : []));
  const waiting = new Set(kinds.filter((kind) => !BOOKKEEPING.includes(kind)).map(categoryOf));
  const now = CATEGORIES.filter((category) => waiting.has(category));
  if (String(now) !== String(unsaved.peek())) unsaved.value = now;
}

/** The records as one transaction sees them. Its writes wait here until all of its work is done. */
export class Records {
  private readonly writes = new Map<string, unknown>();
  private readonly kinds = new Map<string, Kind<unknown>>();
  private readonly changed = new Set<string>();
  private readonly held = new Set<string>();
  private readonly reads = new Map<string, Promise<unknown> | undefined>();
  private readonly ranges: { first: string; last: string; stored: Map<string, unknown> }[] = [];

  /** False once something stored could not be read. */
  isComplete: boolean;

  /** Hears what share of the writes the disk has taken, from 0 to 1. */
  onProgress?: (share: number) => void;

  constructor(private readonly disk: Disk | null) {
    this.isComplete = disk !== null;
  }

  async get<T>(kind: Kind<T>, id: string): Promise<T | undefined> {
    if (!this.disk) unread.add(kind.name);
    const key = `${kind.name}/${id}`;
    return this.check(kind, key, await this.read(key));
  }

  /** In the order of their ids, from `from` on. */
  async list<T>(kind: Kind<T>, from = ''): Promise<T[]> {
    if (!this.disk) unread.add(kind.name);
    const found = await this.readRange(`${kind.name}/${from}`, `${kind.name}/\uffff`);
    return found.flatMap(([key, stored]) => this.check(kind, key, stored) ?? []);
  }

  /** Whether there is a record of any of these kinds. */
  async hasAny(kinds: readonly string[]): Promise<boolean> {
    for (const kind of kinds)
      if ((await this.readRange(`${kind}/`, `${kind}/\uffff`)).length > 0) return true;
    return false;
  }

  put<T>(kind: Kind<T>, data: T): void {
    this.write(kind, kind.idOf(data), { version: kind.version, data });
  }

  /** Puts what comes of merging it with the stored record, and returns that. */
  async merge<T>(kind: Kind<T>, data: T): Promise<T> {
    const stored = await this.get(kind, kind.idOf(data));
    const merged = stored && kind.merge ? kind.merge(data, stored) : data;
    if (JSON.stringify(merged) !== JSON.stringify(stored)) this.put(kind, merged);
    return merged;
  }

  delete<T>(kind: Kind<T>, id: string): void {
    this.write(kind, id, undefined);
  }

  async quarantine<T>(kind: Kind<T>, id: string): Promise<void> {
    const key = `${kind.name}/${id}`;
    const stored = await this.read(key);
    if (stored === undefined) return;
    if (isNewer(stored, kind.version)) reportRecord('newer', kind.name);
    else this.moveToQuarantine(kind, key, stored);
    this.changed.add(kind.name);
  }

  /** Removes every record, a newer version's too. */
  async erase(): Promise<void> {
    for (const [key] of await this.readRange('', '\uffff')) {
      this.writes.set(key, undefined);
      this.changed.add(key.split('/')[0]);
    }
  }

  /** Forgets the writes so far, which makes the work a dry run. */
  discard(): void {
    this.writes.clear();
    this.changed.clear();
  }

  /** Unchecked records with their keys. */
  async readRange(first: string, last: string): Promise<[string, unknown][]> {
    const found = new Map<string, unknown>();
    if (this.disk) {
      const range = IDBKeyRange.bound(first, last);
      const [keys, values] = await Promise.all([this.disk.getAllKeys(range), this.disk.getAll(range)]);
      for (const [index, key] of keys.entries()) found.set(key as string, values[index]);
      this.ranges.push({ first, last, stored: new Map(found) });
    }
    for (const [key, stored] of [...memory, ...this.writes])
      if (key >= first && key <= last) found.set(key, stored);
    return [...found].filter(([, stored]) => stored !== undefined).sort(([a], [b]) => (a < b ? -1 : 1));
  }

  /** Takes on the writes that are waiting in memory. */
  async takeWaiting(): Promise<void> {
    if (!this.disk) return;
    for (const name of unread) this.changed.add(name);
    unread.clear();
    for (const [key, waiting] of memory) {
      const kind = memoryKinds.get(key);
      this.writes.set(key, waiting);
      if (!kind) continue;
      this.kinds.set(key, kind);
      this.changed.add(kind.name);
      if (!kind.merge && !kind.redo) continue;
      const stored = this.check(kind, key, await this.readDisk(key));
      const data = (waiting as { data: unknown } | undefined)?.data;
      if (stored && kind.redo) {
        this.put(kind, stored);
        await kind.redo(this, data, stored);
      } else if (data) this.put(kind, stored && kind.merge ? kind.merge(data, stored) : data);
    }
  }

  /** Hands the writes to the disk, but for those that would replace a newer version's record. */
  async flush(disk: Disk): Promise<void> {
    const writes = [...this.writes];
    for (let done = 0; done < writes.length; done += WRITES_AT_ONCE) {
      this.onProgress?.(done / writes.length);
      await Promise.all(
        writes.slice(done, done + WRITES_AT_ONCE).map(async ([key, stored]) => {
          const kind = this.kinds.get(key);
          if (kind && isNewer(await this.readDisk(key), kind.version)) {
            reportRecord('newer', kind.name);
            this.held.add(key);
          } else await (stored === undefined ? disk.delete(key) : disk.put(stored, key));
        }),
      );
    }
  }

  /** Keeps in memory whatever did not reach the disk. Returns the names of the kinds that changed. */
  settle(isOnDisk: boolean): string[] {
    for (const [key, stored] of this.writes) {
      if (isOnDisk && !this.held.has(key)) memory.delete(key);
      else {
        memory.set(key, stored);
        memoryKinds.set(key, this.kinds.get(key));
      }
    }
    noteUnsaved();
    return [...this.changed];
  }

  private async read(key: string): Promise<unknown> {
    if (this.writes.has(key)) return this.writes.get(key);
    return memory.has(key) ? memory.get(key) : this.readDisk(key);
  }

  /** Each key is asked for once: on a busy page, every answer from the disk waits for a frame. */
  private async readDisk(key: string): Promise<unknown> {
    const range = this.ranges.find(({ first, last }) => key >= first && key <= last);
    if (range) return range.stored.get(key);
    if (!this.reads.has(key)) this.reads.set(key, this.disk?.get(key));
    return this.reads.get(key);
  }

  private write<T>(kind: Kind<T>, id: string, stored: unknown): void {
    const key = `${kind.name}/${id}`;
    this.writes.set(key, stored);
    this.kinds.set(key, kind);
    this.changed.add(kind.name);
  }

  private check<T>(kind: Kind<T>, key: string, stored: unknown): T | undefined {
    if (stored === undefined) return undefined;
    if (isNewer(stored, kind.version)) {
      this.isComplete = false;
      return void reportRecord('newer', kind.name);
    }
    const result = v.safeParse(kind.schema, (stored as { data?: unknown } | null)?.data);
    if (result.success && key === `${kind.name}/${kind.idOf(result.output)}`) return result.output;
    return void this.moveToQuarantine(kind, key, stored);
  }

  private moveToQuarantine<T>(kind: Kind<T>, key: string, stored: unknown): void {
    this.writes.set(`${QUARANTINE}/${key}/${newId()}`, stored);
    this.writes.set(key, undefined);
    reportRecord('damaged', kind.name);
  }
}

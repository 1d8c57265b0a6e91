import * as v from 'valibot';
import { Count } from '../engine/count';

/** One sort of record. It is stored as `{version, data}` under the key `<name>/<id>`. */
export interface Kind<T> {
  readonly name: string;
  /** When this is raised, `schema` must go on reading the older shapes. */
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  idOf(data: T): string;
  /** What to keep when a write that waited in memory meets a stored record. Without it, the write wins. */
  merge?(waiting: T, stored: T): T;
}

export const Day = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/));
/** Milliseconds since 1970, as far as a `Date` reaches. */
export const Time = v.pipe(Count, v.maxValue(8.64e15));

/** `crypto.randomUUID` is missing over plain HTTP, as on a home network. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}

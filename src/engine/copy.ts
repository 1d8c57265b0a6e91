// Both walks here go through whatever a world holds, so a game needs no code for either. They stop at a frozen
// object: that is how rules mark a table that is worked out from the rest, such as a maze's distances.
import type { World } from './world';

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isTable = (value: unknown): boolean =>
  isObject(value) && !ArrayBuffer.isView(value) && Object.isFrozen(value);

/** Keeps classes, and what was one object stays one. The `constants` are shared with the copy. */
export function deepCopy<T>(root: T, constants: readonly object[]): T {
  const copies = new Map<object, unknown>(constants.map((constant) => [constant, constant]));

  function copyOf(value: unknown): unknown {
    if (!isObject(value) || isTable(value)) return value;
    const known = copies.get(value);
    if (known) return known;
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    let copy = isList ? (value as unknown[]).slice() : Object.create(Object.getPrototypeOf(value));
    if (value instanceof Map || value instanceof Set) copy = value instanceof Map ? new Map() : new Set();
    copies.set(value, copy);
    if (Array.isArray(value)) for (let at = 0; at < value.length; at++) copy[at] = copyOf(value[at]);
    else if (value instanceof Map) for (const [key, each] of value) copy.set(copyOf(key), copyOf(each));
    else if (value instanceof Set) for (const each of value) copy.add(copyOf(each));
    else if (!isList) for (const key of Object.keys(value)) copy[key] = copyOf((value as Fields)[key]);
    return copy;
  }

  return copyOf(root) as T;
}

/** A world that plays on just as this one would, and leaves it alone. */
export function copyWorld<W extends World>(world: W): W {
  return deepCopy(world, [world.setup, world.options]);
}

/** A 32-bit hash of all that a world holds but the latest events. The same setup and commands give the same on any device. */
export function digestWorld(world: World): number {
  const ancestors: object[] = [];
  let digest = 0x811c9dc5;

  function addInteger(integer: number): void {
    digest = Math.imul(digest ^ integer, 0x9e3779b1);
    digest ^= digest >>> 15;
  }

  function add(value: unknown): void {
    if (typeof value === 'number' && value === (value | 0)) addInteger(value);
    else if (isObject(value)) addObject(value);
    else {
      const text = `${typeof value} ${value}`;
      for (let at = 0; at < text.length; at++) addInteger(text.charCodeAt(at));
    }
  }

  function addObject(value: object): void {
    addInteger(ancestors.indexOf(value));
    if (ancestors.includes(value)) return;
    ancestors.push(value);
    // Keys are sorted, since options that were read from a link may come in any order.
    if (Symbol.iterator in value) for (const each of value as Iterable<unknown>) add(each);
    else
      for (const key of Object.keys(value).sort()) {
        const each = (value as Fields)[key];
        if (each === undefined || isTable(each) || (value === world && key === 'events')) continue;
        add(key);
        add(each);
      }
    ancestors.pop();
    addInteger(-2);
  }

  add(world);
  return digest >>> 0;
}

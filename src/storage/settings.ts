import { type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { revisionOf } from './changes';
import type { Kind } from './kind';
import { type Settings, SettingsSchema } from './settings-schema';
import { transact } from './transact';

export type { Settings };

const BY_GAME = ['relativeArrows', 'options', 'statusFields'] as const;
type ByGame = (typeof BY_GAME)[number];

/** One setting, or one game's part of it. */
export interface Setting {
  readonly name: string;
  readonly game: string | null;
  readonly value: unknown;
}

export const SETTING: Kind<Setting> = {
  name: 'setting',
  version: 1,
  schema: v.pipe(
    v.object({ name: v.string(), game: v.nullable(v.string()), value: v.unknown() }),
    // A name that this version does not know passes, and so is left for the version that does.
    v.check((setting) => v.is(SettingsSchema, join([setting]))),
  ),
  idOf: ({ name, game }) => (game === null ? name : `${name}/${game}`),
};

function join(parts: readonly Setting[]): object {
  const joined = new Map<string, unknown>();
  for (const { name, game, value } of parts)
    joined.set(name, game === null ? value : { ...(joined.get(name) as object), [game]: value });
  return Object.fromEntries(joined);
}

function differences(before: Settings, patch: Partial<Settings>): Setting[] {
  const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
  return Object.entries(patch).flatMap<Setting>(([name, value]) => {
    const old = before[name as keyof Settings];
    if (!BY_GAME.includes(name as ByGame)) return differ(old, value) ? [{ name, game: null, value }] : [];
    const [olds, values] = [old, value] as Record<string, unknown>[];
    return Object.keys({ ...olds, ...values })
      .filter((game) => differ(olds[game], values[game]))
      .map((game) => ({ name, game, value: values[game] }));
  });
}

const current = signal<Settings>(v.parse(SettingsSchema, {}));

export const settings: ReadonlySignal<Settings> = current;

/** Each setting named is replaced whole, at once. Only what differs is written. */
export function updateSettings(patch: Partial<Settings>): void {
  const changes = differences(current.peek(), patch);
  if (changes.length === 0) return;
  void transact((records) => {
    for (const setting of changes) {
      if (setting.value === undefined) records.delete(SETTING, SETTING.idOf(setting));
      else records.put(SETTING, setting);
    }
  });
  current.value = { ...current.peek(), ...patch };
}

/** Changes one game's part of a setting, and leaves the other games'. */
export function updateGameSetting<Name extends ByGame>(
  name: Name,
  game: string,
  value: Settings[Name][string],
): void {
  updateSettings({ [name]: { ...current.peek()[name], [game]: value } });
}

export async function loadSettings(): Promise<void> {
  const before = current.value;
  const stored = await transact((records) => records.list(SETTING));
  // An update made meanwhile is not in what was read.
  if (current.value !== before) return loadSettings();
  const loaded = v.parse(SettingsSchema, join(stored));
  if (differences(current.value, loaded).length > 0) current.value = loaded;
}

revisionOf(SETTING.name).subscribe((revision) => revision > 0 && loadSettings());

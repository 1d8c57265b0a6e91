import * as v from 'valibot';
import type { Options } from '../engine/options';
import type { Kind } from './kind';
import { OptionValues } from './settings-schema';
import { transact } from './transact';

export interface Preset {
  readonly game: string;
  readonly name: string;
  readonly options: Options;
}

export const PRESET: Kind<Preset> = {
  name: 'preset',
  version: 1,
  schema: v.object({ game: v.string(), name: v.string(), options: OptionValues }),
  idOf: ({ game, name }) => `${game}/${name}`,
};

/** By name. */
export async function listPresets(game: string): Promise<Preset[]> {
  const presets = await transact((records) => records.list(PRESET));
  return presets.filter((preset) => preset.game === game).sort((a, b) => a.name.localeCompare(b.name));
}

/** Replaces that game's preset of the same name. */
export function savePreset(game: string, name: string, options: Options): Promise<void> {
  return transact((records) => records.put(PRESET, { game, name, options }));
}

export function deletePreset(game: string, name: string): Promise<void> {
  return transact((records) => records.delete(PRESET, PRESET.idOf({ game, name, options: {} })));
}

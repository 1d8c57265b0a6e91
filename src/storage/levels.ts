// What a game reads of the player's levels. The editor's own records are in `library.ts`, outside that download.
import * as v from 'valibot';
import { type Level, LevelSchema } from '../engine/level';
import type { Kind } from './kind';
import { transact } from './transact';

export interface Replaced {
  readonly game: string;
  readonly levels: Level[];
}

export const REPLACED: Kind<Replaced> = {
  name: 'replaced',
  version: 1,
  schema: v.object({ game: v.string(), levels: v.array(LevelSchema) }),
  idOf: (replaced) => replaced.game,
  merge({ game, levels }, stored) {
    const byNumber = new Map([...stored.levels, ...levels].map((level) => [level.number, level]));
    return { game, levels: [...byNumber.values()].sort((a, b) => a.number - b.number) };
  },
};

/** The player's levels that stand in for a game's own. */
export async function replacedLevels(game: string): Promise<Level[]> {
  return (await transact((records) => records.get(REPLACED, game)))?.levels ?? [];
}

/** Changes them as they are stored now, whatever another tab did meanwhile. Returns what they were. */
export function changeReplacedLevels(game: string, change: (levels: Level[]) => Level[]): Promise<Level[]> {
  return transact(async (records) => {
    const before = (await records.get(REPLACED, game))?.levels ?? [];
    const levels = change(before).toSorted((a, b) => a.number - b.number);
    if (levels.length > 0) records.put(REPLACED, { game, levels });
    else if (before.length > 0) records.delete(REPLACED, game);
    return before;
  });
}

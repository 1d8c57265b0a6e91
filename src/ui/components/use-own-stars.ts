import type { Game } from '../../engine/game';
import type { Level } from '../../engine/level';
import { loadOwnLevelRuns, OWN_LEVEL_RUN } from '../../storage/own-level-runs';
import { useStored } from './use-stored';

export type OwnStars = ReadonlyMap<Level, number>;

const NONE: OwnStars = new Map();

/** The stars won in each of these levels that has pieces. Empty until they are read. */
export function useOwnStars(games: readonly Game[], levels: readonly Level[]): OwnStars {
  const load = async (): Promise<OwnStars> => {
    const game = games.find(({ stars }) => stars);
    const gardens = levels.filter(({ pieces }) => pieces);
    const runs = game ? await loadOwnLevelRuns(game, gardens) : [];
    return new Map(runs.map((run, index) => [gardens[index], run?.result.stars ?? 0]));
  };
  return useStored([OWN_LEVEL_RUN.name], load, [levels]) ?? NONE;
}

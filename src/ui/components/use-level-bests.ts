import { type LevelBest, levelBests } from '../../storage/level-bests';
import { useStored } from './use-stored';

/** The best result in each of a game's levels that has been cleared; undefined until they are read. */
export function useLevelBests(game: string): ReadonlyMap<number, LevelBest> | undefined {
  return useStored(['level-best'], () => levelBests(game));
}

export function starsAmong(bests?: ReadonlyMap<number, LevelBest>): number {
  return [...(bests?.values() ?? [])].reduce((sum, { stars }) => sum + stars, 0);
}

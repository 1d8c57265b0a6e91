import type { Game } from '../engine/game';
import { InputError } from '../engine/input-error';
import { changedOptions, type Options } from '../engine/options';
import { parseSetup, type SetupRequest } from '../engine/parse-setup';
import { MAX_SEED } from '../engine/random';
import type { Recording } from '../engine/recording';
import type { Setup } from '../engine/setup';
import type { Rival } from '../formats/challenge';
import { replacedLevels } from '../storage/levels';
import { settings } from '../storage/settings';
import { dayOf } from './daily';
import { PROFILES } from './line-up';

/** What a game is played against: a recording, a friend's challenge, or both. */
export interface Opponent {
  readonly ghost?: Recording;
  readonly rival?: Rival;
}

/** What to play, and as what. With no seed, each game gets its own. `launch-kinds.ts` says what each kind means. */
export type Launch = Partial<SetupRequest> &
  Opponent &
  (
    | { readonly kind: 'usual' | 'gentle' | 'try-out' | 'own-level' | 'pack' | 'race' }
    | { readonly kind: 'puzzle'; readonly puzzleDate: string }
    | { readonly kind: 'daily' | 'past-day'; readonly date: string }
    | { readonly kind: 'room'; readonly date?: string }
  );

export const GENTLE_GAME: Launch = {
  kind: 'gentle',
  options: { gentle: true, basket: true, size: 'small', speed: 'stroll', apples: 3 },
};

/** Null for an address with no query. */
export function launchFromQuery(query: URLSearchParams): Launch | null {
  if (query.toString() === '') return null;
  const { seed, level, ...options } = Object.fromEntries(query);
  return { kind: 'usual', seed, level, options };
}

export function queryOf(game: Game, options: Options): string {
  const changed = Object.entries(changedOptions(game.options, options));
  return new URLSearchParams(changed.map(([name, value]) => [name, String(value)])).toString();
}

/** The options last chosen on the form, unless they no longer make a game. */
export function usualLaunch(game: Game, untilChosen: Options = {}): Launch {
  const options = settings.value.options[game.id] ?? untilChosen;
  try {
    parseSetup(game, { seed: 0, options });
    return { kind: 'usual', options };
  } catch (error) {
    if (error instanceof InputError) return { kind: 'usual' };
    throw error;
  }
}

/** The kind of a game on these levels of the player's own, or on none. */
export function kindWith({ length }: Setup['layouts']): 'usual' | 'own-level' | 'pack' {
  return length === 0 ? 'usual' : length === 1 ? 'own-level' : 'pack';
}

/** The recording's own game again, under its own rules, beside its ghost. A race of today's game counts for today. */
export function raceAgainst(ghost: Recording, rival?: Rival, day = rival?.day): Launch {
  const race = { ...ghost.setup, ghost, rival };
  if (race.puzzleDate) return { ...race, kind: 'puzzle', puzzleDate: race.puzzleDate };
  if (!day) return { ...race, kind: 'race' };
  return { ...race, kind: day === dayOf(new Date()).date ? 'daily' : 'past-day', date: day };
}

/** A game for several seats more people in a room than one device has controls for. */
export function forOneDevice(game: Game): Game {
  const people = game.multiplayer?.seatOptions.people;
  const options = game.options.map((spec) =>
    spec.name === people ? { ...spec, max: PROFILES.length } : spec,
  );
  return { ...game, options };
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** Throws an `InputError` if it cannot be played. */
export async function setupFor(game: Game, launch: Partial<SetupRequest>): Promise<Setup> {
  const layouts = launch.layouts ?? (game.layouts?.use === 'replace' ? await replacedLevels(game.id) : []);
  const seed = launch.seed ?? randomSeed();
  return parseSetup(forOneDevice(game), { ...launch, seed, layouts });
}

import type { Level } from '../levels/level';
import type { Game } from './game';
import { InputError } from './input-error';
import { type Options, parseOptions, parseWholeNumber } from './options';
import { MAX_SEED } from './random';

/** All that decides a game apart from the player's commands. */
export interface Setup<O extends Options = Options> {
  readonly game: string;
  /** The version of the game's rules. Rules that are tuned later keep their old behaviour for old versions. */
  readonly rules: number;
  readonly seed: number;
  /** The level to begin at. */
  readonly level: number;
  readonly options: O;
  /** Levels of the player's own, played in place of the built-in ones. */
  readonly layouts: readonly Level[];
}

/** A setup as it comes from a route, a form, the command line or a file. */
export interface SetupRequest {
  readonly seed: unknown;
  readonly level?: unknown;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly layouts?: readonly Level[];
}

/** Throws an `InputError` that names whatever cannot be played. */
export function parseSetup(game: Game, request: SetupRequest): Setup {
  const layouts = request.layouts ?? [];
  for (const layout of layouts) {
    if (!game.layouts) throw new InputError(`${game.name} does not play levels of your own.`);
    const fault = game.layouts.refuse(layout);
    if (fault) throw new InputError(`Level ${layout.number} cannot be played in ${game.name}: ${fault}`);
  }
  const setup: Setup = {
    game: game.id,
    rules: game.rules.version,
    seed: parseWholeNumber('seed', request.seed, 0, MAX_SEED),
    level: parseWholeNumber('level', request.level ?? 1, 1, lastLevel(game, layouts)),
    options: parseOptions(game.options, request.options ?? {}),
    layouts,
  };
  game.rules.check?.(setup.options);
  return setup;
}

export function lastLevel(game: Game, layouts: readonly Level[]): number {
  return game.levels ?? Math.max(1, layouts.length);
}

import { dayNumber } from './dates';
import type { Game } from './game';
import { excerpt, InputError } from './input-error';
import { type Level, withoutPieces } from './level';
import { shortName } from './names';
import { parseOptions, parseWholeNumber } from './options';
import { MAX_SEED } from './random';
import type { Setup } from './setup';
import { gameAtVersion, withOldestRules } from './versions';

/** A setup as it comes from a route, a form, the command line or a file. */
export interface SetupRequest {
  /** The latest, unless an older is named. */
  readonly rules?: number;
  readonly seed: unknown;
  readonly level?: unknown;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly layouts?: readonly Level[];
  readonly pack?: boolean;
  readonly packName?: string;
  /** That day's puzzle, whatever the level and layouts say. */
  readonly puzzleDate?: string;
}

/** Throws an `InputError` that names whatever cannot be played. */
export function parseSetup(latest: Game, request: SetupRequest): Setup {
  const { puzzleDate, rules, seed, options } = request;
  if (puzzleDate !== undefined) {
    if (!latest.puzzleOf) throw new InputError('setup.noPuzzles', { game: latest.name });
    if (Number.isNaN(dayNumber(puzzleDate)))
      throw new InputError('setup.notDate', { text: excerpt(puzzleDate) });
    const puzzle = latest.puzzleOf(puzzleDate);
    return {
      ...parseSetup(latest, { rules, seed, options, level: puzzle.number, layouts: [puzzle] }),
      puzzleDate,
    };
  }
  const game = gameAtVersion(latest, request.rules ?? latest.rules.version);
  const given = (request.layouts ?? []).map((level) =>
    game.layouts?.hasPieces ? level : withoutPieces(level),
  );
  const isSingle = game.layouts?.use === 'single';
  // Where each level is a game of its own, one level is no pack.
  const pack = request.pack && given.length > (isSingle ? 1 : 0);
  const layouts = pack ? given.map((layout, index) => ({ ...layout, number: index + 1 })) : given;
  for (const layout of layouts) {
    if (!game.layouts) throw new InputError('setup.noOwnLevels', { game: game.name });
    const fault = game.layouts.refuse(layout);
    if (fault) throw new InputError('setup.levelRefused', { number: layout.number, game: game.name, fault });
  }
  // A level that was taken out of a file by itself keeps its number.
  const last = isSingle && layouts.length === 1 ? layouts[0].number : lastLevel(game, layouts, pack);
  const setup: Setup = {
    game: game.id,
    rules: game.rules.version,
    seed: parseWholeNumber('seed', request.seed, 0, MAX_SEED),
    level: parseWholeNumber('level', request.level ?? 1, 1, last),
    options: parseOptions(game.options, request.options ?? {}),
    layouts,
    ...(pack && { pack }),
    ...(pack && request.packName && { packName: shortName(request.packName) }),
  };
  game.rules.check?.(setup.options);
  return withOldestRules(latest, setup);
}

export function lastLevel(game: Game, layouts: readonly Level[], pack = false): number {
  const areOwn = pack || (game.layouts?.use === 'single' && layouts.length > 0);
  return areOwn ? layouts.length : (game.levels ?? Math.max(1, layouts.length));
}

/** The player's own levels that this game can come to. */
export function layoutsInPlay(game: Game, { layouts, level, pack }: Setup): readonly Level[] {
  const isOneOfMany = game.layouts?.use === 'single' && !pack && layouts.length > 1;
  return isOneOfMany ? layouts.slice(level - 1, level) : layouts;
}

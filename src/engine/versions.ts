import type { Game } from './game';
import { InputError } from './input-error';
import type { Setup } from './setup';

/** The game as it was under one version of its rules. Throws an `InputError` for a version that it lacks. */
export function gameAtVersion(game: Game, version: number): Game {
  if (version === game.rules.version) return game;
  const past = game.pastVersions?.find(({ rules }) => rules.version === version);
  if (past) return { ...game, ...past };
  const code = version > game.rules.version ? 'recording.newer' : 'recording.unknownRules';
  throw new InputError(code, { game: game.name, version });
}

/** The same game under the oldest version of the rules that plays it alike. */
export function withOldestRules(game: Game, setup: Setup): Setup {
  const isAlike = gameAtVersion(game, setup.rules).rules.playsAsBefore?.(setup);
  return isAlike ? withOldestRules(game, { ...setup, rules: setup.rules - 1 }) : setup;
}

/** For rules whose code still plays the first version, by looking at `setup.rules`. */
export function firstVersion(
  rules: Game['rules'],
  options: Game['options'],
): Pick<Game, 'rules' | 'options'> {
  return { rules: { ...rules, version: 1, playsAsBefore: undefined }, options };
}

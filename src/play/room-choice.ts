// What a room's host has chosen to play next, and the setup that comes of it.
import * as v from 'valibot';
import type { Game } from '../engine/game';
import { LevelSchema } from '../engine/level';
import { changedOptions, parseOptions } from '../engine/options';
import { parseSetup } from '../engine/parse-setup';
import type { Setup } from '../engine/setup';
import type { Plan } from '../net/protocol';
import { OptionValues } from '../storage/settings-schema';
import { dailyGame } from './daily';
import { dailySetup } from './daily-setup';
import { withRivalsThatFit } from './rivals';

export const ChoiceSchema = v.object({
  game: v.string(),
  /** Today's game, whichever that is when the match starts. The rest is then not used. */
  isDaily: v.boolean(),
  options: OptionValues,
  level: v.number(),
  /** Without one, each match gets its own. */
  seed: v.optional(v.number()),
  layouts: v.pipe(v.array(LevelSchema), v.readonly()),
});
export type Choice = v.InferOutput<typeof ChoiceSchema>;

/** A game for several begins with no rivals. */
export function firstChoice(game: Game): Choice {
  const options = game.multiplayer ? { [game.multiplayer.seatOptions.rivals]: 0 } : {};
  return { game: game.id, isDaily: false, options, level: 1, layouts: [] };
}

export function dailySetupAmong(games: readonly Game[], date: string): Setup {
  return dailySetup(gameOf(games, dailyGame(date).game), date);
}

export function gameOf(games: readonly Game[], id: string): Game {
  return games.find((game) => game.id === id) as Game;
}

/** With that many people, and as near the chosen number of rivals as fits. Throws an `InputError` if it cannot be played. */
export function setupOf(game: Game, choice: Choice, people: number, seed: number): Setup {
  const { multiplayer } = game;
  const chosen = parseOptions(game.options, choice.options);
  const options = multiplayer
    ? withRivalsThatFit(multiplayer, { ...chosen, [multiplayer.seatOptions.people]: people })
    : chosen;
  const setup = parseSetup(game, { ...choice, options, seed: choice.seed ?? seed });
  // Only this finds that a level has too few places.
  game.rules.create(setup);
  return setup;
}

/** What the guests are told of it. */
export function planOf(game: Game, { options, layouts }: Setup, daily: string | null): Plan {
  const levelName = layouts[0]?.name.slice(0, 200) ?? null;
  return { game: game.id, options: changedOptions(game.options, options), levelName, daily };
}

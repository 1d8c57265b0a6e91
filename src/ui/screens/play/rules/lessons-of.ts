import type { RecordedGame } from '../../../../engine/recorded-game';
import { ownLevel } from '../../../../engine/setup';

export function lessonsOf({ game, setup }: RecordedGame): readonly string[] {
  return game.lessons(setup.options, ownLevel(setup, setup.level) ?? game.builtInLevels?.()[setup.level - 1]);
}

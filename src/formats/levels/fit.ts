import type { Game } from '../../engine/game';
import type { Level } from '../../engine/level';
import { type Message, message } from '../../engine/message';
import { levelNumbers } from './notes';
import { isGarden } from './piece-checks';
import { findSafeStart } from './safe-start';

export function numberFromOne(levels: readonly Level[]): Level[] {
  return levels.map((level, index) => ({ ...level, number: index + 1 }));
}

/** Counts on from where the levels' own run of numbers begins, so that a FIELDS.TXT keeps its place in the game. */
export function numberAsPack(levels: readonly Level[]): Level[] {
  const numbers = levels.map(({ number }) => number).sort((a, b) => a - b);
  const first = numbers.find((number, index) => numbers[index + 1] === number + 1) ?? numbers[0];
  return levels.map((level, index) => ({ ...level, number: first + index }));
}

/** The levels as a game of their own: numbered from 1, and each with a start. */
export function readyToPlay(levels: readonly Level[]): Level[] {
  return numberFromOne(levels).map((level) => (level.start ? level : { ...level, ...findSafeStart(level) }));
}

/** Why the game cannot play these levels, or null if it can. */
export function refusal({ name: game, layouts }: Game, levels: readonly Level[]): Message | null {
  if (!layouts) return message('setup.noOwnLevels', { game });
  for (const level of levels) {
    const fault = layouts.refuse(level);
    if (fault)
      return message('levelCheck.refused', { count: levels.length, level: level.number, game, fault });
  }
  return null;
}

/** Says so if the game would play these levels without their pieces. */
export function ignoredPieces({ name: game, layouts }: Game, levels: readonly Level[]): Message | null {
  const numbers = levels.filter(isGarden).map(({ number }) => number);
  if (layouts?.hasPieces || numbers.length === 0) return null;
  return message('levelCheck.piecesIgnored', { game, ...levelNumbers(numbers) });
}

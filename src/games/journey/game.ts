import type { Game } from '../../engine/game';
import type { Level } from '../../engine/level';
import { type Message, message } from '../../engine/message';
import type { Options } from '../../engine/options';
import { checkPieces } from '../../formats/levels/piece-checks';
import { LEVELS } from './chapters';
import { puzzleOf } from './daily-puzzles';
import { builtInGardens } from './gardens';
import { info } from './info';
import { lessonsFor } from './lessons';
import { look, lookAt } from './look';
import { afterLevel } from './onward';
import { createPilot } from './pilot';
import { type Own, rules } from './rules';
import { tune } from './sounds';

function refuse(level: Level): Message | null {
  const { start, rows, warps, edges } = level;
  if (!start) return message('classic.refuse.noStart');
  if (rows[start[1]][start[0]] !== '.') return message('classic.refuse.startInWall');
  const [x, y] = warps.find(({ to }) => !to)?.from ?? [];
  if (x !== undefined && y !== undefined) return message('journey.refuse.randomWarp', { x, y });
  if (!level.puzzle && Object.values(edges).includes('blockade')) return message('journey.refuse.blockade');
  const [problem] = checkPieces(level);
  return problem ? message('journey.refuse.pieces', { problem: problem.message }) : null;
}

export const game: Game<Options, Own> = {
  ...info,
  rules,
  options: [],
  look,
  tune,
  lookAt,
  levels: LEVELS,
  builtInLevels: builtInGardens,
  puzzleOf,
  twists: [],
  layouts: { use: 'single', hasPieces: true, refuse },
  // A garden keeps its stars and best run, and has no table of scores.
  stars: { after: afterLevel },
  hasUndo: ({ isTurnBased }) => Boolean(isTurnBased),
  hasUnrankedMedals: () => true,
  isRanked: () => false,
  goal: () => [message('journey.goal')],
  lessons: (_options, level) => lessonsFor(level),
  medals: ['short-cut', 'not-a-step-wasted', 'journeys-end'],
  createPilot,
};

import { createForager } from '../../autopilot/forager';
import type { Game } from '../../engine/game';
import { message } from '../../engine/message';
import { playerOf } from '../../engine/scene';
import { GARDENS } from './gardens';
import { info } from './info';
import { look, lookAt } from './look';
import { optionPictures } from './option-pictures';
import { type OrugaOptions, options } from './options';
import { growthOf, medalsInReach, rules } from './rules';
import { sounds, tune } from './sounds';

export const game: Game<OrugaOptions, null> = {
  ...info,
  rules,
  options,
  look,
  optionPictures,
  tune,
  lookAt,
  sounds,
  levels: GARDENS,
  twists: [
    { id: 'clover-day', options: {} },
    { id: 'mushroom-day', options: { diagonals: true } },
  ],
  controls: ({ diagonals }) => ({ diagonals }),
  goal: ({ diagonals }) => [message('oruga.goal', { diagonals })],
  lessons: ({ diagonals }) => [diagonals ? 'mushroom' : 'eat', 'flower', 'life'],
  medals: ['four-gardens', 'last-garden'],
  medalsInReach,
  createPilot: ({ diagonals }) =>
    createForager({ self: 'solid', diagonals, growth: (scene) => growthOf(playerOf(scene)) }),
};

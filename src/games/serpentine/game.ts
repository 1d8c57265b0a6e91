import type { Game } from '../../engine/game';
import { message } from '../../engine/message';
import type { Options } from '../../engine/options';
import { info } from './info';
import { LAST_LEVEL, LAYOUTS } from './layouts';
import { look, lookAt } from './look';
import { createPilot } from './pilot';
import { medalsInReach } from './rounds';
import { rules } from './rules';
import { sounds, tune } from './sounds';
import type { Own } from './world';

export const game: Game<Options, Own> = {
  ...info,
  rules,
  options: [],
  look,
  tune,
  lookAt,
  sounds,
  levels: LAST_LEVEL,
  builtInLevels: () => LAYOUTS,
  twists: [
    { id: 'hedge-maze', options: {} },
    { id: 'side-gate', options: {}, level: 4 },
    { id: 'inner-garden', options: {}, level: 7 },
    { id: 'deep-end', options: {}, level: 11 },
  ],
  goal: () => [message('serpentine.goal')],
  lessons: () => ['bite', 'head-on', 'egg'],
  medals: ['mouthful', 'hatchling', 'twenty-mazes'],
  medalsInReach,
  createPilot,
};

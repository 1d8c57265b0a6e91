import type { Game } from '../../engine/game';
import { message } from '../../engine/message';
import { firstVersion } from '../../engine/versions';
import { info } from './info';
import { builtInLevels, LEVELS } from './levels';
import { look, lookAt } from './look';
import { optionPictures } from './option-pictures';
import { options, type SlitherOptions } from './options';
import { changesTo, refuseLevel } from './orchard';
import { createPilot } from './pilot';
import { FULL_TIMER, medalsInReach, rules } from './rules';
import { sounds, tune } from './sounds';

export const game: Game<SlitherOptions> = {
  ...info,
  rules,
  options,
  pastVersions: [firstVersion(rules, options)],
  look,
  optionPictures,
  tune,
  lookAt,
  sounds,
  levels: LEVELS,
  builtInLevels,
  fullTimer: FULL_TIMER,
  presets: [
    { id: 'original', options: {} },
    { id: 'snake-byte', options: { plums: 2 } },
  ],
  twists: [
    { id: 'apple-day', options: {} },
    { id: 'plum-season', options: { plums: 1 } },
    { id: 'plum-storm', options: { plums: 2 } },
    { id: 'sunday-stroll', options: { senior: true, plums: 2 } },
  ],
  layouts: { use: 'replace', refuse: refuseLevel, changes: changesTo },
  isRanked: ({ practice }) => !practice,
  controls: () => ({ relativeArrows: true }),
  keys: {
    title: {
      Digit1: { toggle: 'practice' },
      Digit2: { toggle: 'senior' },
      Digit5: 'load-levels',
      Digit6: 'restore-levels',
      Escape: 'leave',
    },
    playing: { ShiftRight: 'pause', AltLeft: 'title', AltRight: 'title' },
  },
  goal: ({ practice, plums }) => [
    message('slither.goal'),
    ...(practice ? [] : [message('slither.goalTimer')]),
    ...(plums > 0 ? [message('slither.goalPlums')] : []),
  ],
  lessons: ({ practice, plums }) => [
    'eat',
    'gate',
    ...(practice ? [] : ['timer']),
    ...(plums > 0 ? ['plum'] : []),
  ],
  medals: ['not-a-scratch', 'ten-orchards', 'thirty-orchards'],
  medalsInReach,
  createPilot,
};

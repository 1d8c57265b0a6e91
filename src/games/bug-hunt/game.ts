import type { Game } from '../../engine/game';
import { changedOptions } from '../../engine/options';
import { firstVersion } from '../../engine/versions';
import { goal, lessons } from './goal';
import type { Own } from './hunt';
import { info } from './info';
import { look } from './look';
import { medals, medalsInReach } from './medals';
import { optionPictures } from './option-pictures';
import { type BugHuntOptions, options } from './options';
import { createPilot } from './pilot';
import { presets, twists } from './presets';
import { rules } from './rules';
import { sounds, tune } from './sounds';
import { status } from './status';

const SIDED = ['width', 'height', 'wallTop', 'wallRight', 'wallBottom', 'wallLeft'];

export const game: Game<BugHuntOptions, Own> = {
  ...info,
  rules,
  options,
  pastVersions: [firstVersion(rules, options)],
  presets,
  twists,
  controls: ({ diagonals, jump }) => ({ diagonals, jump }),
  isUpright: (chosen) => SIDED.some((name) => name in changedOptions(options, chosen)),
  goal,
  lessons,
  status,
  medals,
  medalsInReach,
  look,
  optionPictures,
  tune,
  sounds,
  createPilot,
};

import type { Game } from '../../engine/game';
import { message } from '../../engine/message';
import { firstVersion } from '../../engine/versions';
import { info } from './info';
import { look } from './look';
import { BUILT_IN_MAPS } from './maps';
import { multiplayer } from './multiplayer';
import { type ArenaOptions, FEWEST_SNAKES, options } from './options';
import { rivalCommand } from './rivals/rival';
import { medalsInReach } from './rounds';
import { rules } from './rules';
import { sounds, tune } from './sounds';
import { findStarts } from './starts';
import type { Own } from './world';

export const game: Game<ArenaOptions, Own> = {
  ...info,
  rules,
  options,
  pastVersions: [firstVersion(rules, options)],
  look,
  tune,
  multiplayer,
  sounds,
  twists: [],
  builtInLevels: () => BUILT_IN_MAPS,
  layouts: {
    use: 'single',
    noPacks: true,
    changes: ({ edges }) =>
      Object.values(edges).includes('blockade') ? [message('arena.change.blockade')] : [],
    refuse: (level) =>
      findStarts(level, FEWEST_SNAKES).length < FEWEST_SNAKES ? message('arena.refuse.noRoom') : null,
  },
  isRanked: ({ players }) => players === 1,
  goal: ({ mode, rounds, teams }) => [
    message(`arena.goal.${mode}`, { rounds }),
    ...(teams ? [message('arena.goal.teams')] : []),
  ],
  lessons: ({ mode }) => ['eat', 'head-on', mode === 'feast' ? 'timer' : 'last'],
  medals: ['champion', 'giant-killer', 'glutton'],
  medalsInReach,
  hasUnrankedMedals: () => true,
  rival: rivalCommand,
  createPilot:
    (chosen, seat = 0) =>
    (scene) =>
      rivalCommand(scene, seat, { ...chosen, skill: 'hard' }),
};

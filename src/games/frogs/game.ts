import { createForager } from '../../autopilot/forager';
import type { Game } from '../../engine/game';
import { message } from '../../engine/message';
import { firstVersion } from '../../engine/versions';
import { info } from './info';
import { look } from './look';
import { type FrogsOptions, options } from './options';
import { GROWTH, medalsInReach, rules } from './rules';
import { sounds, tune } from './sounds';

export const game: Game<FrogsOptions> = {
  ...info,
  rules,
  options,
  pastVersions: [firstVersion(rules, options)],
  look,
  tune,
  sounds,
  twists: [
    { id: 'pond-day', options: {} },
    { id: 'chorus', options: { frogs: 12 } },
    { id: 'brickyard', options: { bricks: 50 } },
    { id: 'shy-pair', options: { frogs: 2, bricks: 0 } },
  ],
  keys: { paused: { Escape: 'leave' } },
  goal: () => [message('frogs.goal')],
  lessons: () => ['eat', 'hop', 'brick'],
  medals: ['pond-prowler', 'doing-well'],
  medalsInReach,
  createPilot: () => createForager({ self: 'solid', growth: GROWTH }),
};

import type { Multiplayer } from '../../engine/game';
import { message } from '../../engine/message';
import { RING_STEPS } from './hedge';
import { type ArenaOptions, rivalRange } from './options';
import { feastLeaders } from './rounds';

export const multiplayer: Multiplayer<ArenaOptions> = {
  seatOptions: { people: 'players', rivals: 'rivals', skill: 'skill', mode: 'mode', map: 'map' },
  rivalRange,
  comesBack: ({ mode }) => mode === 'feast',
  roundsToWin: ({ mode, rounds }) => (mode === 'survival' ? rounds : null),

  clock({ timer, stepMs }, { mode }) {
    if (timer === null) return null;
    if (mode === 'feast')
      return message('arena.clock.feast', { seconds: Math.ceil((timer * stepMs) / 1000) });
    return timer <= RING_STEPS ? message('arena.clock.hedge') : null;
  },

  winners({ players, timer }, options) {
    if (!players) return [];
    if (options.mode === 'survival')
      return [...players.keys()].filter((seat) => players[seat].score >= options.rounds);
    return timer === 0 ? feastLeaders({ players, options }) : [];
  },
};

import type { Sounds, Tune } from '../../engine/sounds';

/** A fairground: a horn for the countdown, a bugle for a round, and the hedge rustling in. */
export const sounds: Sounds = {
  leave: 'rustle',
  countdown: 'horn',
  'enemy-crash': 'tumble',
  'timer-out': 'hedge',
  'round-over': 'bugle',
};

export const tune: Tune = {
  beatsPerMinute: 138,
  voice: 'horn',
  chords: 'ccfgafgc',
  melody: 'C.CCE.G. G-E.C.g. a.aaC.F. D-b.G--. E.EEC.a. F.FFC.a. g.b.D.G. C-C.C...',
};

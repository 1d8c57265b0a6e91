import type { Sounds, Tune } from '../../engine/sounds';

/** The pond: drips, a croak, a plop as a frog leaves and a clunk for its brick. Five frogs' hops would be a din. */
export const sounds: Sounds = {
  step: 'drip',
  'eat:frog': 'croak',
  leave: 'plop',
  sprout: 'clunk',
  hop: null,
};

export const tune: Tune = {
  beatsPerMinute: 92,
  voice: 'marimba',
  chords: 'dgdadgad',
  melody: 'D..aD.F. D..b..g. D..aD.FG E-.C..a. F..DF.G. G-.Db.g. a.C.E.C. D--.....',
};

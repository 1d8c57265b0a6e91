import type { Sounds, Tune } from '../../engine/sounds';

/** The forest floor: dry leaves underfoot, and bugs that click and scuttle. */
export const sounds: Sounds = { step: 'patter', 'eat:bug': 'click', leave: 'scuttle', hop: 'scuttle' };

export const tune: Tune = {
  beatsPerMinute: 116,
  voice: 'flute',
  chords: 'aafeadea',
  melody: 'a.a.C.a. E.DCb.a. a.C.F-E. E.b.g-.. a.a.C.E. F.EDa.D. E.D.b.g. a-..a...',
};

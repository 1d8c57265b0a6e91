import type { Sounds, Tune } from '../../engine/sounds';

/** Spencer crunches his apples. */
export const sounds: Sounds = { 'eat:apple': 'crunch' };

export const tune: Tune = {
  beatsPerMinute: 122,
  voice: 'flute',
  chords: 'gcgfgcfg',
  melody: 'g.bCD-b. C.E.G-E. D.b.D.bg a-C.a--. g.bCD-G. E-C.E.G. F-ECa.C. b-g-g...',
};

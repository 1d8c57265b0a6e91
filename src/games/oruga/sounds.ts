import type { Sounds, Tune } from '../../engine/sounds';

/** The original's tick and its two buzzers. */
export const sounds: Sounds = { step: 'oruga-tick', eat: 'oruga-clover', crash: 'oruga-crash' };

export const tune: Tune = {
  beatsPerMinute: 132,
  voice: 'music-box',
  chords: 'fcdcfcgc',
  melody: 'a-C-F- E-C-g- a-D-F- E---.. a-C-F- G-E-C- D-b-D- C---..',
};

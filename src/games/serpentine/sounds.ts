import type { Sounds, Tune } from '../../engine/sounds';

/** The maze: soft steps, so that bites, swallows and hatchings stand out. */
export const sounds: Sounds = { step: 'patter', 'eat:frog': 'croak', 'eat:egg': 'crunch' };

export const tune: Tune = {
  beatsPerMinute: 100,
  voice: 'music-box',
  chords: 'efedefde',
  melody: 'E--.b-.. C--.a-C. b--.g.b. a--.D-.. E--.G-E. F--.C-a. D-.F.D.a b---....',
};

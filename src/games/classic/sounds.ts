import type { Sounds, Tune } from '../../engine/sounds';

/** The usual sounds, and a rustle when the butterfly gives up waiting. */
export const sounds: Sounds = { leave: 'rustle' };

export const tune: Tune = {
  beatsPerMinute: 108,
  voice: 'marimba',
  chords: 'cafgcagc',
  melody: 'C.E.G-E. E.C.a--. a.C.F-ED D-b.g--. C.E.G-E. E-DCa.C. D.b.g.ab C---....',
};

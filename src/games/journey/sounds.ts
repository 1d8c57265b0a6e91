import type { Tune } from '../../engine/sounds';

export const tune: Tune = {
  beatsPerMinute: 84,
  voice: 'flute',
  chords: 'cefcdagc',
  melody: 'E--DC-g- b--CE--. a--CF-E- E---C--. F--ED-a- C--ba-C- D--Cb-g- C-----..',
};

import type { Tune } from '../../engine/sounds';
import { type Layer, synthesise, type Timbre } from '../synth';

/** Nothing in the music is higher than this carries, and it halves the work. */
export const MUSIC_RATE = 22_050;

const SCALE = 'cdefgab';
const SEMITONES = [0, 2, 4, 5, 7, 9, 11];
const MELODY_NOTES = 'gabCDEFG';
const BASS: Timbre = [1, 0.45, 0.1];
const PURE: Timbre = [1];
const VOICES: Readonly<Record<Tune['voice'], Timbre>> = {
  flute: [1, 0.15, 0.05],
  marimba: [1, 0, 0, 0.25],
  'music-box': [1, 0.4, 0.15, 0.1],
  horn: [1, 0.5, 0.35, 0.15],
};

/** Steps of the scale from middle C. */
function hzOf(step: number): number {
  return 261.63 * 2 ** (Math.floor(step / 7) + SEMITONES[((step % 7) + 7) % 7] / 12);
}

/**
 * Three loops of one length: bass and chords, the melody, and a shaker with arpeggios. Together they peak at 1.
 * The first stays below the step's tick and the others above it, so the tick is always heard.
 */
export function renderTune({ beatsPerMinute, chords, melody, voice }: Tune): Float32Array[] {
  const bars = melody.split(' ');
  const eighths = bars[0].length;
  const eighthMs = 30_000 / beatsPerMinute;
  const eighthSamples = Math.round((eighthMs * MUSIC_RATE) / 1000);
  const parts = [0, 1, 2].map(() => new Float32Array(bars.length * eighths * eighthSamples));
  const [backing, lead, sparkle] = parts;
  const notes = new Map<string, Float32Array>();
  const play = (part: Float32Array, eighth: number, gain: number, layer: Layer): void => {
    const key = JSON.stringify(layer);
    const samples = notes.get(key) ?? synthesise([layer], MUSIC_RATE);
    notes.set(key, samples);
    // What rings past the end is heard at the start, so the loop has no seam.
    for (let at = 0; at < samples.length; at++)
      part[(eighth * eighthSamples + at) % part.length] += samples[at] * gain;
  };

  for (const [bar, line] of bars.entries()) {
    const first = bar * eighths;
    const root = SCALE.indexOf(chords[bar]);
    const chord = [root, root + 2, root + 4];
    // A waltz has its bass on the first beat of three, a march on two of four.
    for (let eighth = 0; eighth < eighths; eighth += 2) {
      if (eighth === 0 || (eighth === 4 && eighths === 8))
        play(backing, first + eighth, 1, {
          timbre: BASS,
          hz: hzOf(((root + eighth) % 7) - 7),
          ms: eighthMs * 3,
          attack: 8,
          damping: 1,
        });
      else
        for (const step of chord)
          play(backing, first + eighth, 0.3, {
            timbre: PURE,
            hz: hzOf(((step + 2) % 7) - 2),
            ms: eighthMs * 2,
            attack: 12,
          });
    }
    for (const { 0: text, index } of line.matchAll(/[a-zA-Z]-*/g)) {
      const hz = hzOf(11 + MELODY_NOTES.indexOf(text[0]));
      play(lead, first + index, 0.6, {
        timbre: VOICES[voice],
        hz,
        ms: eighthMs * (text.length + 0.8),
        attack: 10,
        decay: 2.5,
        damping: 1,
      });
    }
    for (let eighth = 0; eighth < eighths; eighth++) {
      play(sparkle, first + eighth, eighth % 2 ? 0.16 : 0.07, { band: 6500, ms: 55, attack: 8 });
      play(sparkle, first + eighth, 0.16, {
        timbre: PURE,
        hz: hzOf(14 + (chord[[0, 1, 2, 1][eighth % 4]] % 7)),
        ms: eighthMs * 1.5,
        decay: 5,
      });
    }
  }

  const peak = backing.reduce(
    (most, sample, at) => Math.max(most, Math.abs(sample) + Math.abs(lead[at]) + Math.abs(sparkle[at])),
    0,
  );
  return parts.map((part) => part.map((sample) => sample / peak));
}

import { describe, expect, test } from 'vitest';
import { RECIPES } from '../../assets/sounds';
import { PEAK } from '../../scripts/build/sound-sprite';
import { EFFECTS_PEAK } from '../../src/audio/clip';
import { partLevels } from '../../src/audio/music/levels';
import { MUSIC_RATE, renderTune } from '../../src/audio/music/render';
import { soundOf } from '../../src/audio/sound-events';
import { synthesise } from '../../src/audio/synth';
import { GAMES, loadGame } from '../../src/games';

const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));
const USUAL_VOLUME = 0.6;

/** The mean power from 480 to 700 Hz, where the steps' ticks lie, in windows as long as a tick. */
function powerInStepBand(samples, windows) {
  const size = Math.round(MUSIC_RATE * 0.03);
  let total = 0;
  for (let window = 0; window < windows; window++) {
    const start = Math.floor(((samples.length - size) * window) / windows);
    for (let hz = 480; hz <= 700; hz += 20) {
      let [real, imaginary] = [0, 0];
      for (let at = 0; at < size; at++) {
        const sample = samples[start + at] * Math.sin((Math.PI * at) / size);
        real += sample * Math.cos((2 * Math.PI * hz * at) / MUSIC_RATE);
        imaginary += sample * Math.sin((2 * Math.PI * hz * at) / MUSIC_RATE);
      }
      total += real ** 2 + imaginary ** 2;
    }
  }
  return total / windows;
}

test('every place has a tune of its own, of whole bars', () => {
  const tunes = games.map(({ tune }) => tune);
  expect(new Set(tunes).size).toBe(games.length);
  for (const { melody, chords } of tunes) {
    expect(melody).toMatch(/^(([gabCDEFG.-]{8} ?){8}|([gabCDEFG.-]{6} ?){8})$/);
    expect(chords).toMatch(/^[a-g]{8}$/);
  }
});

test('the music builds as the snake grows', () => {
  const heard = (length) => partLevels(1, length, 3).filter(Boolean).length;
  expect([0, 3, 4, 6, 7, 500].map(heard)).toEqual([1, 1, 2, 2, 3, 3]);
});

describe.each(games)('the music of $name', (game) => {
  const parts = renderTune(game.tune);
  const mixAt = (volume) => {
    const levels = partLevels(volume, 500, 3);
    return parts[0].map((_, at) => parts.reduce((sum, part, index) => sum + part[at] * levels[index], 0));
  };

  test('cannot clip under the loudest effects, and loops with no click', () => {
    const mix = mixAt(1);
    const peak = mix.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect(peak + EFFECTS_PEAK).toBeLessThan(1.0001);
    expect(peak).toBeGreaterThan(0.15);
    expect(Math.abs(mix[0] - mix.at(-1))).toBeLessThan(0.01);
  });

  test('leaves the step at least twice its own power where the step is heard', () => {
    const { layers, level } = RECIPES[soundOf('step', game.sounds)];
    const step = synthesise(layers, MUSIC_RATE).map((sample) => sample * level * PEAK);
    expect(powerInStepBand(step, 1) / powerInStepBand(mixAt(USUAL_VOLUME), 100)).toBeGreaterThan(2);
  });
});

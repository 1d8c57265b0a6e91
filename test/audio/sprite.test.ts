import { describe, expect, test } from 'vitest';
import { RECIPES } from '../../assets/sounds';
import { buildSprite, encodeMp3, PEAK } from '../../scripts/build/sound-sprite';
import { soundOf, USUAL_SOUNDS } from '../../src/audio/sound-events';
import { SAMPLE_RATE as rate, samplesIn } from '../../src/audio/synth';

const games = Object.fromEntries(
  Object.entries(import.meta.glob('../../src/games/*/sounds.ts', { eager: true })).map(
    ([path, { sounds = {} }]) => [path.split('/').at(-2), sounds],
  ),
);
const { samples: sprite, clips } = buildSprite(RECIPES);

/** A clip as it goes to the encoder. */
function samplesOf(name) {
  const { start, ms } = clips[name];
  return Array.from(sprite.subarray(samplesIn(start), samplesIn(start + ms)), (sample) => sample / 32_768);
}

function powerAt(samples, hz) {
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, index) => {
    real += sample * Math.cos((2 * Math.PI * hz * index) / rate);
    imaginary += sample * Math.sin((2 * Math.PI * hz * index) / rate);
  });
  return real ** 2 + imaginary ** 2;
}

const energyOf = (samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0);
const peakOf = (samples) => Math.max(...samples.map(Math.abs));

function shareAbove(samples, hz) {
  let below = 0;
  for (let bin = 1; (bin * rate) / samples.length < hz; bin++)
    below += (2 * powerAt(samples, (bin * rate) / samples.length)) / samples.length;
  return 1 - below / energyOf(samples);
}

/** By autocorrelation, from 50 to 1,300 Hz: the shortest lag that fits nearly as well as the best. */
function pitchOf(samples) {
  const fit = Array.from({ length: rate / 50 }, (_, lag) =>
    lag < rate / 1300
      ? 0
      : samples.reduce((sum, sample, index) => sum + sample * (samples[index + lag] ?? 0), 0),
  );
  const best = Math.max(...fit);
  const lag = fit.findIndex((value, at) => value > 0.85 * best && value >= fit[at + 1]);
  const [before, top, after] = fit.slice(lag - 1, lag + 2);
  return rate / (lag + (before - after) / (2 * (before - 2 * top + after)));
}

test('the sprite is within its budget, and the same at every build', () => {
  const mp3 = encodeMp3(sprite);
  expect(mp3.length).toBeLessThan(110_000);
  expect(encodeMp3(buildSprite(RECIPES).samples).equals(mp3)).toBe(true);
});

test('the sprite holds exactly the sounds that are used', () => {
  const used = [USUAL_SOUNDS, ...Object.values(games)].flatMap(Object.values).filter(Boolean);
  expect([...new Set(used)].sort()).toEqual(Object.keys(clips).sort());
});

describe.each(Object.keys(clips))('%s', (name) => {
  const samples = samplesOf(name);

  test('uses the range without clipping', () => {
    expect(peakOf(samples)).toBeCloseTo(PEAK, 2);
    expect(peakOf(samples)).toBeLessThan(0.99);
  });

  test('starts at once, with no click at either end', () => {
    const end = samples.findLastIndex((sample) => sample !== 0);
    expect(samples.findIndex((sample) => sample !== 0) / rate).toBeLessThan(0.006);
    expect(peakOf(samples.slice(0, 4))).toBeLessThan(0.03);
    expect(peakOf(samples.slice(end - 8))).toBeLessThan(0.03);
    expect((samples.length - end) / rate).toBeGreaterThan(0.03);
  });

  test("carries on a phone's speaker", () => {
    // A true square wave has 19% of its energy in its overtones.
    expect(shareAbove(samples, 300)).toBeGreaterThan(name === 'oruga-tick' ? 0.15 : 0.7);
  });
});

describe.each(Object.keys(games))('in %s', (game) => {
  const heard = (moment) => {
    const name = soundOf(moment, games[game]);
    return samplesOf(name).map((sample) => sample * clips[name].level);
  };
  const meals = ['eat', ...Object.keys(games[game]).filter((moment) => moment.startsWith('eat:'))];

  test.each(meals)('%s is well above the crash in pitch, and the step in loudness', (meal) => {
    expect(pitchOf(heard(meal))).toBeGreaterThan(1.9 * pitchOf(heard('crash')));
    expect(energyOf(heard(meal))).toBeGreaterThan(20 * energyOf(heard('step')));
  });
});

test.each([
  ['step', 198.5],
  ['eat:clover', 125.3],
  ['eat:mushroom', 125.3],
  ['crash', 63.6],
])("Oruga's %s is at %d Hz", (moment, hz) => {
  const name = soundOf(moment, games.oruga);
  expect(Math.abs(pitchOf(samplesOf(name)) - hz)).toBeLessThan(0.3);
  expect(clips[name].wander).toBe(0);
});

test("Oruga's tick is a square wave", () => {
  const samples = samplesOf(soundOf('step', games.oruga));
  const harmonic = (number) => Math.sqrt(powerAt(samples, 198.5 * number) / powerAt(samples, 198.5));
  expect(harmonic(2)).toBeLessThan(0.06);
  expect(harmonic(3)).toBeCloseTo(1 / 3, 1);
  expect(harmonic(5)).toBeCloseTo(1 / 5, 1);
});

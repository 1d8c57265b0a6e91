import { expect, test } from 'vitest';
import { RECIPES } from '../../assets/sounds';
import { buildSprite } from '../../scripts/build/sound-sprite';
import { EFFECTS_PEAK } from '../../src/audio/clip';
import { createMixer } from '../../src/audio/mixer';
import { sounds as oruga } from '../../src/games/oruga/sounds';

const { clips } = buildSprite(RECIPES);
const player = { seat: 0 };
const enemy = { seat: null };
const friend = { seat: 1 };
const eat = (kind, snake = player, variant = '') => ({ type: 'eat', item: { kind, variant }, snake });
const crash = { type: 'crash', snake: player };

function listen(settings = {}) {
  const log = { sounds: [], vibrations: [], volume: 1, time: 0 };
  const audio = createMixer(clips, {
    setVolume: (volume) => Object.assign(log, { volume }),
    sound: (name, level, rate) => log.sounds.push({ name, level, rate }),
    vibrate: (pattern) => log.vibrations.push(pattern),
    wake() {},
    now: () => log.time,
  });
  audio.configure({ muted: false, volume: 1, stepSound: true, vibration: true, ...settings });
  function steps(count, events, sounds = undefined, stepMs = 100) {
    for (let step = 0; step < count; step++) {
      audio.step(events, sounds, stepMs, [0, 2]);
      log.time += stepMs;
    }
    return log.sounds.map(({ name }) => name);
  }
  return { audio, log, steps };
}

test.each([
  ['a plain step', [], ['tick'], 0],
  ['an apple', [eat('apple')], ['eat', 'tick'], 1],
  ['a butterfly', [eat('butterfly')], ['sparkle', 'tick'], 1],
  ['a crash', [crash, { type: 'round-end', outcome: 'life-lost' }], ['crash'], 1],
  ["an enemy's meal", [eat('frog', enemy)], ['tick'], 0],
  ["the loss of the player's egg", [eat('egg', null, 'blue')], ['bitten', 'tick'], 1],
  ['a second seat here', [eat('apple', { seat: 2 })], ['eat', 'tick'], 1],
  ['a meal and a crash on another device', [eat('apple', friend), { ...crash, snake: friend }], ['tick'], 0],
  ['a medal won on another device', [{ type: 'medal', seats: [1] }], ['tick'], 0],
  ['a medal that is shared', [{ type: 'medal', seats: [1, 2] }], ['medal', 'tick'], 0],
  ['a bite', [{ type: 'bite', snake: player, victim: enemy }], ['bite', 'tick'], 1],
  ['being bitten', [{ type: 'bite', snake: enemy, victim: player }], ['bitten', 'tick'], 1],
  ['being swallowed', [{ type: 'swallow', snake: enemy, victim: player }, crash], ['crash'], 1],
  ['two hatchings', [{ type: 'hatch' }, { type: 'hatch' }, { type: 'say' }], ['hatch', 'tick'], 0],
])('%s', (_, events, names, vibrations) => {
  const { steps, log } = listen();
  expect(steps(1, events)).toEqual(names);
  expect(log.vibrations).toHaveLength(vibrations);
});

test("a game's own sounds and silences go before the usual ones", () => {
  expect(listen().steps(1, [eat('clover')], oruga)).toEqual(['oruga-clover', 'oruga-tick']);
  expect(listen().steps(1, [eat('frog')], { eat: 'click', 'eat:frog': null, step: null })).toEqual([]);
});

test('each setting switches off only its own part', () => {
  const muted = listen({ muted: true });
  expect(muted.steps(1, [eat('apple')])).toEqual([]);
  expect([muted.log.volume, muted.log.vibrations.length]).toEqual([0, 1]);
  expect(listen({ stepSound: false }).steps(1, [eat('apple')])).toEqual(['eat']);
  const still = listen({ vibration: false, volume: 0.5 });
  expect(still.steps(1, [crash])).toEqual(['crash']);
  expect([still.log.volume, still.log.vibrations.length]).toEqual([0.25, 0]);
});

test.each([
  [83, 70],
  [35, 35],
  [10, 10],
])('70 steps of %d ms tick %d times', (stepMs, ticks) => {
  expect(listen().steps(70, [], undefined, stepMs)).toHaveLength(ticks);
});

test('shedding with every step does not rustle with every step', () => {
  expect(listen({ stepSound: false }).steps(30, [{ type: 'shed' }])).toEqual(['rustle', 'rustle']);
});

test('clearing the last level and winning make one fanfare', () => {
  const { audio, steps, log } = listen({ stepSound: false });
  steps(1, [{ type: 'round-end', outcome: 'all-cleared' }]);
  audio.play('won');
  expect(log.sounds).toHaveLength(1);
});

test('sounds that start together cannot clip', () => {
  const { steps, log } = listen();
  expect(steps(1, [eat('apple'), crash, { type: 'medal', seats: [0] }, { type: 'extra-life' }])).toHaveLength(
    4,
  );
  expect(log.sounds.reduce((sum, { level }) => sum + level, 0)).toBeCloseTo(EFFECTS_PEAK);
});

test("the usual tick wanders a little in pitch, and Oruga's not at all", () => {
  const rates = (sounds) => {
    const { steps, log } = listen();
    steps(20, [], sounds);
    return [...new Set(log.sounds.map(({ rate }) => rate))];
  };
  expect(rates(undefined).filter((rate) => Math.abs(rate - 1) < 0.05)).toHaveLength(20);
  expect(rates(oruga)).toEqual([1]);
});

import { expect, test } from 'vitest';
import { parseSetup } from '../../src/engine/parse-setup';
import { findGame, loadGame } from '../../src/games';

const classic = await loadGame('classic');
const slither = await loadGame('slither');

test.each([
  [classic, { seed: 'x' }, 'seed must be a whole number from 0 to 4294967295, not "x".'],
  [classic, { seed: '' }, 'seed must be a whole number from 0 to 4294967295, not "".'],
  [classic, { level: 2 }, 'level must be 1, not "2".'],
  [slither, { level: '31' }, 'level must be a whole number from 1 to 30, not "31".'],
  [slither, { level: '1.5' }, 'level must be a whole number from 1 to 30, not "1.5".'],
  [slither, { options: { senior: 'yes' } }, 'senior must be true or false, not "yes".'],
  [classic, { options: { size: 'huge' } }, 'size must be small, normal, large or tall, not "huge".'],
  [classic, { options: { apples: '2' } }, 'apples must be 1, 3 or 5, not "2".'],
  [
    classic,
    { options: { sise: 1 } },
    'There is no option "sise". Choose from size, speed, apples, walls, flowers, bonus, basket, maze, portals, keys, toadstools, runaway, flip, night, sprint or gentle.',
  ],
])('a bad request names what is wrong and what is allowed (%#)', (game, request, message) => {
  expect(() => parseSetup(game, { seed: 1, ...request })).toThrow(message);
});

test('values are read as people type them', () => {
  const { seed, options } = parseSetup(classic, {
    seed: ' 007',
    options: { size: 'Large ', apples: '3', flowers: 'TRUE' },
  });
  expect([seed, options.size, options.apples, options.flowers]).toEqual([7, 'large', 3, true]);
});

test('an unknown game is answered with the known ones', () => {
  expect(() => findGame('pong')).toThrow(/There is no game "pong"\. Choose from classic, slither, /);
});

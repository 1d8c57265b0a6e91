import './navigator';
import { describe, expect, test } from 'vitest';
import { packAtlas } from '../../scripts/build/atlas';
import { Field } from '../../src/engine/field';
import { Snake } from '../../src/engine/snake';
import { look } from '../../src/games/arena/look';
import { look as classic } from '../../src/games/classic/look';
import { GARMENTS, garmentsOf } from '../../src/games/garments';
import { look as serpentine } from '../../src/games/serpentine/look';
import { SEAT_LOOKS } from '../../src/render/seat-looks';
import { FIELD_THEMES } from '../../src/render/themes';
import { THEMES } from '../../src/storage/appearance';
import { styleOf, testScene } from './test-scene';

/** Two people and a rival, heading right. */
function match() {
  const field = new Field(12, 8);
  const snakes = ['player', 'player', 'enemy'].map((team, seat) => {
    const cells = [5, 4, 3].map((x) => field.cell(x, seat * 2 + 1));
    return Object.assign(new Snake(seat + 1, team, field, cells, 'right'), { seat });
  });
  return { phase: 'playing', step: 5, stepMs: 100, field, snakes, players: [], items: [], effects: [] };
}

function crash(scene) {
  const snake = Object.assign(scene.snakes.pop(), { mood: 'dead' });
  return { events: [{ type: 'crash', snake: snake.info(), by: scene.snakes[0].info() }] };
}

const designsOf = (of, outfit) => FIELD_THEMES.garden.designs(styleOf(of, { outfit }));

test('no two seats share a colour, pattern, mark or face, and no garment has a seat’s pattern', () => {
  for (const part of ['colour', 'pattern', 'mark', 'character', 'face'])
    expect(new Set(SEAT_LOOKS.map((each) => each[part])).size).toBe(6);
  expect(SEAT_LOOKS.filter(({ pattern }) => garmentsOf({ pattern }).pattern)).toEqual([]);
});

describe.each(THEMES)('%s', (theme) => {
  const isPlain = theme === 'retro' || theme === 'text';
  const rivalHead = isPlain ? 'seat-2-head-dead' : 'rival-pink-head';

  test('each seat has the look that the frame gives it', () => {
    const { sprites } = testScene(look, { theme })(match(), 0, { looks: [4, 0, 5] });
    const wanted = isPlain
      ? ['seat-4-body', 'seat-0-body', 'seat-5-enemy-head']
      : ['mark-star', 'mark-diamond', 'rival-plum-accessory'];
    expect(wanted.map((name) => Math.floor(sprites.find((each) => each.name === name).y))).toEqual([1, 3, 5]);
  });

  test('a crashed snake lies for a moment and goes', () => {
    const [show, scene] = [testScene(look, { theme }), match()];
    show(scene, 0);
    show(scene, 100, crash(scene));
    scene.step++;
    expect(show(scene, 300).named(rivalHead)).toHaveLength(1);
    show(scene, 600);
    expect(show(scene, 1100).named(rivalHead)).toEqual([]);
  });

  test('the last crash stays until the next round', () => {
    const [show, scene] = [testScene(look, { theme }), match()];
    show(scene, 0, crash(scene));
    expect(show(scene, 5000).named(rivalHead)).toHaveLength(1);
    expect(show({ ...scene, phase: 'ready' }, 5100).named(isPlain ? rivalHead : 'bang')).toEqual([]);
  });
});

test('only the first person wears the hat, behind the eyes and under the mark', () => {
  const { named, sprites } = testScene(look, { outfit: { hat: 'top', pattern: 'tiger' } })(match(), 0);
  const [hat, ...more] = named('hat-');
  expect(more).toEqual([]);
  expect(hat.y).toBeCloseTo(1.5);
  expect(hat.x).toBeLessThan(named('owner-teal-eye')[0].x - 0.6);
  expect(sprites.indexOf(named('mark-diamond')[0])).toBeGreaterThan(sprites.indexOf(hat));
});

test('a pattern brings its colours, except where colour tells who is who', () => {
  const outfit = { pattern: 'tiger' };
  const tiger = (body) => ({ drawing: 'body-tiger', colours: { body } });
  expect(designsOf(classic, outfit)['player-body']).toMatchObject(tiger('#f58a1f'));
  expect(designsOf(serpentine, outfit)['player-body']).toMatchObject(tiger(serpentine.skin.body));
  expect(designsOf(look, outfit)['owner-blue-body']).toMatchObject(tiger(SEAT_LOOKS[3].colour));
});

test('every garment is drawn, a fruit replaces only the apple, and a newer version’s garment is left off', () => {
  const drawings = (outfit) => Object.values(designsOf(classic, outfit)).map(({ drawing }) => drawing);
  const usual = drawings({});
  const all = Object.keys(packAtlas());
  for (const { kind, id, colours = [] } of GARMENTS) {
    expect(all).toContain(`${kind === 'pattern' ? 'body' : kind}-${id}`);
    expect(colours).toHaveLength({ pattern: 2, hat: 0, fruit: 1 }[kind]);
  }
  expect(drawings({ fruit: 'pear' })).toEqual(usual.map((name) => (name === 'apple' ? 'fruit-pear' : name)));
  expect(drawings({ pattern: 'toString', hat: 'fez', fruit: 'fig' })).toEqual(usual);
});

test('every body’s drawing is two and a half repeats long, as its mesh expects', () => {
  const bodies = Object.entries(packAtlas()).filter(([name]) => name.startsWith('body-'));
  expect(bodies.filter(([, svg]) => !svg.includes('viewBox="0 0 64 160"')).map(([name]) => name)).toEqual([]);
});

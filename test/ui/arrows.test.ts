import { expect, test } from 'vitest';
import { loadGame } from '../../src/games';
import { fitCloser, fitField } from '../../src/render/fit';
import { cameraFor, spotOf } from '../../src/render/follow';
import { arrowsOf } from '../../src/ui/game-view/arrows';
import { mapSize, placeMap } from '../../src/ui/game-view/map-place';
import { start } from '../support/boards';

const ROOM = [320, 347];
const cellsOf = (things) => things.map(({ cell }) => cell).sort();

test.each([
  ['slither', {}],
  ['frogs', { frogs: 2 }],
  ['oruga', {}],
  ['oruga', { diagonals: true }],
  ['bug-hunt', {}],
])('in the close view of %s %j, just the food that is out of sight has an arrow', async (id, options) => {
  const game = await loadGame(id);
  let arrows = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const scene = start(game, options, { seed }).world;
    const fit = fitCloser(fitField(scene.field, ...ROOM), ...ROOM);
    const camera = cameraFor({ scene, progress: 1 }, fit);
    const hidden = scene.items.filter(({ cell }) =>
      spotOf(scene.field, cell, fit, camera).some((at, axis) => at < 0 || at > ROOM[axis]),
    );
    expect(fit.cellSize).toBeGreaterThanOrEqual(15);
    expect(cellsOf(arrowsOf(scene, fit))).toEqual(cellsOf(hidden));
    arrows += hidden.length;
  }
  expect(arrows).toBeGreaterThan(0);
});

test.each(['slither', 'frogs'])(
  'the small map of %s lies on no item, and stays where it is clear',
  async (id) => {
    const game = await loadGame(id);
    const corners = new Set();
    for (let seed = 1; seed <= 60; seed++) {
      const scene = start(game, {}, { seed }).world;
      const fit = fitCloser(fitField(scene.field, 390, 400), 390, 400, { isAsked: true });
      const camera = cameraFor({ scene, progress: 1 }, fit);
      const { width, height } = mapSize(scene, fit);
      const [left, top] = placeMap(scene, fit);
      const covered = scene.items
        .map(({ cell }) => spotOf(scene.field, cell, fit, camera))
        .filter(([x, y]) => x >= left && x <= left + width && y >= top && y <= top + height);
      expect(covered).toEqual([]);
      corners.add(`${left} ${top}`);
      expect(placeMap({ ...scene, items: [] }, fit, { last: [left, top] })).toEqual([left, top]);
    }
    expect(corners.size).toBeGreaterThan(1);
  },
);

test('while the game stands still, the small map lies on no wall inside the border', async () => {
  const game = await loadGame('slither');
  const covers = (isStill) => {
    let [shown, walls] = [0, 0];
    for (let level = 1; level <= game.levels; level++) {
      const scene = start(game, {}, { level }).world;
      const fit = fitCloser(fitField(scene.field, 390, 600), 390, 600);
      const place = placeMap(scene, fit, { isStill });
      if (!place) continue;
      const camera = cameraFor({ scene, progress: 1 }, fit);
      const { width, height } = mapSize(scene, fit);
      shown++;
      walls += scene.field
        .cellsWith('wall')
        .filter((cell) => scene.field.point(cell).every((at) => at > 0 && at < 39))
        .map((cell) => spotOf(scene.field, cell, fit, camera).map((at, axis) => at - place[axis]))
        .filter(([x, y]) => x >= 0 && x <= width && y >= 0 && y <= height).length;
    }
    return { shown, walls };
  };
  expect(covers(false).walls).toBeGreaterThan(0);
  expect(covers(true).shown).toBeGreaterThan(0);
  expect(covers(true).walls).toBe(0);
});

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
      expect(placeMap({ ...scene, items: [] }, fit, [left, top])).toEqual([left, top]);
    }
    expect(corners.size).toBeGreaterThan(1);
  },
);

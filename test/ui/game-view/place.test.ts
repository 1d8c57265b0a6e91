import { expect, test } from 'vitest';
import drawings from '../../../assets/places/props.svg?raw';
import { lookOf } from '../../../src/engine/look';
import { playerOf } from '../../../src/engine/scene';
import { GAMES, loadGame } from '../../../src/games';
import { LiveLoop } from '../../../src/play/live-loop';
import { fitCloser, fitField } from '../../../src/render/fit';
import { cameraFor, spotOf } from '../../../src/render/follow';
import { arrowsOf } from '../../../src/ui/game-view/arrows';
import { watchLevelSummaries } from '../../../src/ui/game-view/level-summary';
import { placeSheet } from '../../../src/ui/game-view/sheet-place';
import { paintSurroundings } from '../../../src/ui/game-view/surroundings/paint';
import { start } from '../../support/boards';

const slither = await loadGame('slither');
const ROOM = { length: 600, field: [0, 400], wanted: 250, least: 150 };

test('a sheet takes the spare room, gives way to the head, and spares the food if it can', () => {
  expect(placeSheet({ ...ROOM, head: [100, 140] })).toEqual({ side: 'end', most: 460 });
  expect(placeSheet({ ...ROOM, head: [330, 370] })).toEqual({ side: 'end', most: 230 });
  expect(placeSheet({ ...ROOM, field: [0, 600], head: [460, 500] }).side).toBe('start');
  expect(placeSheet({ ...ROOM, field: [0, 600], head: [280, 320] }).side).toBe('end');
  expect(placeSheet({ ...ROOM, field: [0, 600], head: [280, 320], food: 500 }).side).toBe('start');
});

test.each([false, true])('the close view glides with the head and points to food (turned: %s)', (turned) => {
  const run = start(slither);
  for (let step = 0; step < 19; step++) run.step(null);
  const scene = run.world;
  const { field } = scene;
  const fit = { ...fitCloser(fitField(field, 390, 390), 390, 390), turned };
  const headAt = (progress) => spotOf(field, playerOf(scene).head, fit, cameraFor({ scene, progress }, fit));
  expect(headAt(1)).toEqual([195, 195]);
  expect(headAt(0.5)).toEqual(turned ? [207, 195] : [195, 183]);

  const [x, y] = field.point(playerOf(scene).head);
  scene.items = [{ ...scene.items[0], cell: field.cell(x + 2, y) }];
  expect(arrowsOf(scene, fit)).toEqual([]);
  scene.items[0].cell = field.cell(x + 15, y);
  expect(arrowsOf(scene, fit)).toMatchObject([
    turned ? { x: 195, y: 372, angle: Math.PI / 2 } : { x: 372, y: 195, angle: 0 },
  ]);
});

test('a cleared level is tallied, until the next one starts', () => {
  const loop = new LiveLoop(start(slither));
  const { world } = loop.run;
  let tally = null;
  watchLevelSummaries(loop, (next) => {
    tally = next;
  });
  // The last apple lies on the straight way to the gate.
  world.foodLeft = 1;
  world.items[0].cell = playerOf(world).head - 5 * world.field.width;
  loop.command(null);
  while (!loop.roundEnd) loop.tick(20);
  while (loop.roundEnd) loop.tick(20);
  expect(world.level).toBe(2);
  expect(tally).toEqual({ level: 1, isWhole: true, points: world.score, eaten: 1, lives: world.lives });
  loop.command(null);
  loop.tick(20);
  expect(tally).toBeNull();
});

test('every place has all its drawings and colours, and differs by night', async () => {
  const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));
  const looks = games.flatMap((game) =>
    Array.from({ length: game.levels ?? 1 }, (_, at) => lookOf(game, at + 1)),
  );
  for (const look of new Set(looks)) {
    const [day, night] = [false, true].map((night) =>
      paintSurroundings(drawings, { look, night, width: 1440, height: 900, covered: [] }),
    );
    expect(day).not.toBe(night);
    expect(day).not.toMatch(/undefined|NaN|var\(/);
    const used = new Set([...day.matchAll(/href="#([\w-]+)"/g)].map(([, id]) => id));
    expect([...used].filter((id) => !day.includes(`id="${id}"`))).toEqual([]);
  }
});

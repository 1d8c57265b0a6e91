import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../src/engine/command';
import { copyWorld } from '../../src/engine/copy';
import { TILES } from '../../src/engine/field';
import { Random } from '../../src/engine/random';
import { stepWorld } from '../../src/engine/recorded-game';
import { isFinished } from '../../src/engine/scene';
import { addItem, addSnake } from '../../src/engine/world';
import { GAMES, loadGame } from '../../src/games';
import { game as classic } from '../../src/games/classic/game';
import { game as serpentine } from '../../src/games/serpentine/game';
import { ITEM_LOOKS } from '../../src/render/garden/item-looks';
import { THEMES } from '../../src/storage/appearance';
import { onBoard, start } from '../support/boards';
import { STEP_MS, testScene } from './test-scene';

const LAWN = `
  .......
  .......
  oo>A...
  .......
  ......A`;
const place = ({ x, y }) => [x, y];

describe.each(GAMES.map(({ id }) => id))('%s', (id) => {
  test.each(THEMES)(
    'in %s has a picture and a real place for everything that happens',
    async (theme) => {
      const game = await loadGame(id);
      const variants = [{}, ...[...game.twists, ...(game.presets ?? [])].map(({ options }) => options)];
      for (const [seed, options] of variants.entries()) {
        const run = start(game, options, { seed });
        const pilot = game.createPilot(run.setup.options);
        const random = new Random(seed);
        const draw = testScene(game.look, { theme, turned: seed % 2 === 1 });
        for (let step = 1; step < 260 && !isFinished(run.world); step++) {
          const events = run.step(step < 200 ? pilot(run.world) : random.pick(COMMANDS));
          const scene = run.world.endedRound ?? run.world;
          const { sprites, meshes } = draw(scene, step * STEP_MS, { events, progress: (step % 5) / 4 });
          const isSound = ({ name, x, y, size, angle, alpha }) =>
            name !== 'EMPTY' && Number.isFinite(x + y + size + angle) && alpha >= 0 && alpha <= 1;
          if (!sprites.every(isSound) || !meshes.every(({ positions }) => positions.every(Number.isFinite)))
            expect.fail(
              `Step ${step} of ${JSON.stringify(options)}: ${JSON.stringify(sprites.find((each) => !isSound(each)))}`,
            );
        }
      }
    },
    60_000,
  );

  test.each(['garden', 'retro'])('in %s looks the same from a new copy in every frame', async (theme) => {
    const game = await loadGame(id);
    const run = start(game, game.twists.at(-1)?.options, { seed: 3 });
    const pilot = game.createPilot(run.setup.options);
    const [draw, drawCopy] = [0, 1].map(() => testScene(game.look, { theme }));
    for (let step = 1; step < 120 && !isFinished(run.world); step++) {
      const events = run.step(step < 60 ? pilot(run.world) : null);
      const sent = JSON.parse(JSON.stringify(events));
      expect(sent).toEqual(events.map((event) => ({ ...event, step: run.world.step })));
      for (const progress of [0, 0.5]) {
        const show = (on, world, heard) =>
          on(world.endedRound ?? world, (step + progress) * STEP_MS, {
            events: progress ? [] : heard,
            progress,
          });
        const [shown, fromCopy] = [show(draw, run.world, events), show(drawCopy, copyWorld(run.world), sent)];
        expect(JSON.stringify(fromCopy)).toBe(JSON.stringify(shown));
      }
    }
  });
});

test('a corrected copy shows its own snake, item and tiles, though its ids and counts are the same', () => {
  const { world } = onBoard(classic, LAWN);
  const draw = testScene(classic.look);
  const [guessed, corrected] = [
    ['up', 'apple', 'rock'],
    ['down', 'plum', 'brick'],
  ].map(([way, kind, tile]) => {
    const copy = copyWorld(world);
    stepWorld(classic.rules, copy, way);
    copy.items[0].kind = kind;
    copy.field.setTile(0, tile);
    return [0, 40, 200].map((ms) => draw(copy, (way === 'up' ? 0 : 200) + ms));
  });
  const heads = [guessed[2], ...corrected].map(({ named }) => named('player-head')[0].y);
  // The head glides to its true place.
  expect(heads).toEqual([1.5, 1.5, expect.closeTo(2.7, 1), 3.5]);
  expect(['plum', 'rock', 'brick'].map((name) => corrected[0].named(name).length)).toEqual([1, 0, 1]);
});

describe('the garden', () => {
  test('blinks and bursts leave the batch alone until the last crumb is gone', () => {
    const { world } = onBoard(classic, LAWN);
    const draw = testScene(classic.look);
    const before = draw(world, 0).batched;
    const events = [{ type: 'eat', item: world.items[0], snake: null, points: 5 }];
    const frames = Array.from({ length: 250 }, (_, at) => draw(world, at * 16, { events: at ? [] : events }));
    expect(new Set(frames.map(({ named }) => named('pupil').length))).toEqual(new Set([0, 2]));
    expect(new Set(frames.map(({ named }) => named('crumb').length)).size).toBeGreaterThan(3);
    expect([...new Set(frames.map(({ batched }) => batched))]).toEqual([frames[0].batched, before]);
  });

  test('the head glides, and arrives on the middle of its cell', () => {
    const { world, play } = onBoard(classic, LAWN);
    const draw = testScene(classic.look);
    play('up');
    expect(draw(world, 0, { progress: 0 }).named('player-head').map(place)).toEqual([[2.5, 2.5]]);
    expect(draw(world, 50, { progress: 0.5 }).named('player-head').map(place)).toEqual([[2.5, 2]]);
    expect(draw(world, 100, { progress: 1 }).named('player-head').map(place)).toEqual([[2.5, 1.5]]);
  });

  test('the face turns to the aim within two frames, before the snake does', () => {
    const { world } = onBoard(classic, LAWN);
    const draw = testScene(classic.look);
    const angleAt = (time, aim) => draw(world, time, { aims: [aim] }).named('player-head')[0].angle;
    expect(angleAt(0, null)).toBeCloseTo(Math.PI / 2);
    angleAt(16, 'up');
    expect(angleAt(33, 'up')).toBeLessThan(Math.PI / 2 - 0.6);
  });

  test('an eaten apple stays until the mouth arrives, then bursts with its score', () => {
    const { world, play } = onBoard(classic, LAWN);
    const draw = testScene(classic.look);
    const eaten = ({ named }) => named('apple').filter(({ x, y }) => x === 3.5 && y === 2.5);
    const before = draw(world, 1000, { events: play(null), progress: 0 });
    expect([eaten(before).length, before.named('crumb').length]).toEqual([1, 0]);
    const after = draw(world, 1150);
    expect(eaten(after)).toEqual([]);
    expect(after.named('crumb').length).toBeGreaterThan(5);
    expect(after.named('digit').map(({ name }) => name)).toEqual(['digit-plus', 'digit-1']);
    expect([after.busy, draw(world, 9000).busy, draw(world, 9016).busy]).toEqual([true, false, false]);
  });

  test('half way through a wrapping edge the head shows on both sides', () => {
    const { world, play } = onBoard(classic, 'A.... ..oo> .....', { walls: 'wrap' });
    play(null);
    const heads = testScene(classic.look)(world, 0, { progress: 0.5 }).named('player-head');
    expect(heads.map(({ x }) => x).sort()).toEqual([0, 5]);
  });

  test('bursts come at most three times a second, however fast the steps', () => {
    const { world } = onBoard(classic, LAWN);
    const draw = testScene(classic.look);
    const counts = Array.from(
      { length: 30 },
      (_, step) =>
        draw(world, 1000 + step * 10, { events: [{ type: 'sprout', cell: 0 }], stepMs: 10 }).named('puff')
          .length,
    );
    expect(counts[0]).toBeGreaterThan(0);
    expect(Math.max(...counts)).toBe(counts[0]);
  });

  test.each([false, true])('with reduced motion %s', (reducedMotion) => {
    const { world, play } = onBoard(classic, 'A.... ..oo> ...*.');
    const draw = testScene(classic.look, { reducedMotion });
    draw(world, 0);
    const [first, second] = [draw(world, 5000), draw(world, 5300)];
    expect(JSON.stringify(first) === JSON.stringify(second), 'all is still').toBe(reducedMotion);
    draw(world, 6000, { events: play(null) });
    const crash = draw(world, 6100);
    expect([crash.shake === 0, crash.named('puff').length === 0]).toEqual([reducedMotion, reducedMotion]);
    expect(crash.named('dizzy')).toHaveLength(2);
  });

  test('on a turned field things move round but stay upright', () => {
    const { world } = onBoard(classic, LAWN);
    const { named } = testScene(classic.look, { turned: true, reducedMotion: true })(world, 0);
    expect(named('apple')[0]).toMatchObject({ x: 2.5, y: 3.5, angle: 0 });
    const [head] = named('player-head');
    expect([head.x, head.y, Math.cos(head.angle)]).toEqual([2.5, 2.5, -1]);
  });

  test('a plum squashes as it bounces, and a frog hops in along an arc', () => {
    const { world } = onBoard(classic, 'P.... ..oo> .....');
    const draw = testScene(classic.look);
    draw(world, 1);
    const round = draw(world, 5000, { events: [{ type: 'bounce', cell: 0 }] }).named('plum')[0];
    expect(draw(world, 5100).named('plum')[0].size).toBeGreaterThan(round.size * 1.2);

    world.phase = 'playing';
    addItem(world, 'frog', 11);
    draw(world, 6000);
    const [inFlight, landed] = [draw(world, 6200), draw(world, 7000)];
    const [frog] = inFlight.named('frog-leap');
    expect(inFlight.named('shadow').find(({ x }) => x === frog.x).y).toBeGreaterThan(frog.y + 0.8);
    expect(landed.named('frog')).toMatchObject([{ name: 'frog', x: 1.5, y: 2.5 }]);
  });

  test('a countdown loses its dots as the time runs out', () => {
    const { world } = onBoard(classic, LAWN);
    addItem(world, 'butterfly', 0).dueAt = 40;
    const draw = testScene(classic.look);
    const dotsAt = (step) => draw({ ...world, step }, step * STEP_MS).named('pip').length;
    expect([0, 20, 39].map(dotsAt)).toEqual([12, 6, 1]);
  });

  test('the ghost is drawn, and the spare lives wait at the gate', () => {
    const [{ world }, recorded] = [start(serpentine), start(serpentine)];
    const { named } = testScene(serpentine.look)(world, 0, { ghosts: [{ id: 0, scene: recorded.world }] });
    expect([named('player-head').length, named('ghost-head').length]).toEqual([world.lives, 1]);
  });
});

test.each(THEMES)('in %s an enemy changes its shape in the frame in which it becomes edible', (theme) => {
  const { world } = onBoard(classic, LAWN);
  const enemy = addSnake(world, 'enemy', [3, 4, 5], 'left');
  const draw = testScene(serpentine.look, { theme });
  const heads = ({ named }) => [named('enemy-head').length, named('edible-head').length];
  expect(heads(draw(world, 0))).toEqual([1, 0]);
  enemy.mood = 'edible';
  expect(heads(draw(world, 0))).toEqual([0, 1]);
});

test.each(['retro', 'text'])('%s moves by whole cells', (theme) => {
  const { world, play } = onBoard(classic, LAWN);
  play('up');
  expect(testScene(classic.look, { theme })(world, 0, { progress: 0.3 }).named('head').map(place)).toEqual([
    [2.5, 1.5],
  ]);
});

describe.each(THEMES)('in %s', (theme) => {
  test('a view is released with its thing, so the scene graph returns to its size', () => {
    const { world } = onBoard(classic, LAWN);
    const draw = testScene(classic.look, { theme, reducedMotion: true });
    const before = draw(world, 0).nodes;
    const frog = addItem(world, 'frog', 0);
    const enemy = addSnake(world, 'enemy', [3, 4, 5], 'left');
    world.field.setTile(8, 'rock');
    const events = [{ type: 'eat', item: frog, snake: null, points: 5 }];
    expect(draw(world, 100, { events }).nodes).toBeGreaterThan(before + 5);
    world.items.splice(world.items.indexOf(frog), 1);
    world.snakes.splice(world.snakes.indexOf(enemy), 1);
    world.field.setTile(8, 'open');
    expect(draw(world, 5000).nodes).toBe(before);
  });

  test('every kind of tile and item has a picture', () => {
    const { world } = onBoard(classic, LAWN);
    const draw = testScene(classic.look, { theme });
    const bare = draw(world, 0).sprites.length;
    for (const tile of TILES.filter((each) => each !== 'open' && each !== 'wall')) {
      world.field.setTile(world.field.cell(1, 1), tile);
      expect(draw(world, 0).sprites.length, tile).toBeGreaterThan(bare);
    }
    for (const [kind, { pictures }] of Object.entries(ITEM_LOOKS)) {
      const variant = pictures[0] === kind ? '' : pictures[0].split('-')[1];
      world.items = [{ ...addItem(world, kind, 1), variant }];
      expect(draw(world, 0).named(pictures[0]), kind).toHaveLength(1);
    }
  });
});

test('each seat has a body of its own, and a face that follows its own aim', () => {
  const { world } = onBoard(classic, LAWN);
  const second = Object.assign(addSnake(world, 'player', [2, 1, 0], 'right'), { seat: 1 });
  // Seat 0 is out, and the order of the snakes says nothing of their seats.
  world.snakes = [second, Object.assign(addSnake(world, 'player', [30, 29, 28], 'right'), { seat: 2 })];
  const { named, meshes } = testScene(classic.look)(world, 0, { aims: ['up', null, 'down'] });
  const [ahead, turned] = named('player-head').map(({ angle }) => angle);
  expect(ahead).toBeCloseTo(Math.PI / 2);
  expect(turned).toBeGreaterThan(Math.PI / 2 + 0.6);
  expect(meshes.filter(({ name }) => name === 'body-shadow')).toHaveLength(2);
});

test('a swallowed apple travels down the body as a bulge', () => {
  const { world, play } = onBoard(classic, '.......... oooooo>A.. A.........');
  const draw = testScene(classic.look);
  const widestAt = (time) => {
    const { positions } = draw(world, time).meshes.find(({ name }) => name === 'player-body');
    const rungs = Array.from({ length: positions.length / 4 }, (_, rung) => ({
      x: positions[rung * 4],
      width: Math.abs(positions[rung * 4 + 1] - positions[rung * 4 + 3]),
    }));
    return rungs.reduce((widest, rung) => (rung.width > widest.width ? rung : widest));
  };
  draw(world, 1000, { events: play(null), progress: 0 });
  const [early, late, over] = [1200, 1450, 5000].map(widestAt);
  expect(Math.min(early.width, late.width)).toBeGreaterThan(over.width * 1.25);
  expect(late.x).toBeLessThan(early.x - 1.5);
});

test('now and then the tongue flicks out ahead, and the eyes blink', () => {
  const { world } = onBoard(classic, '........A oo>...... .........');
  const draw = testScene(classic.look);
  const frames = Array.from({ length: 70 }, (_, frame) => draw(world, 1 + frame * 50));
  const tongues = frames.flatMap(({ named }) => named('tongue'));
  expect(tongues.length).toBeGreaterThan(3);
  expect(tongues.length).toBeLessThan(20);
  expect(Math.max(...tongues.map(({ x }) => x))).toBeGreaterThan(3.2);
  const blinks = frames.filter(
    ({ named }) => named('player-shut').length === 2 && named('pupil').length === 0,
  );
  expect([2, 3]).toContain(blinks.length);
});

import { describe, expect, test } from 'vitest';
import { addKey } from '../../../src/engine/mechanics/keys';
import { findReach } from '../../../src/engine/reach';
import { addItem } from '../../../src/engine/world';
import { GAMES, loadGame } from '../../../src/games';
import { game } from '../../../src/games/classic/game';
import { GENTLE_GAME } from '../../../src/play/launch';
import { scoreTable } from '../../../src/play/score-table';
import { draw, onBoard, rowsOf, start } from '../../support/boards';
import { saying } from '../../support/words';

const _ = null;
/** The steps that the snake waits at normal speed. */
const BEAT = [_, _, _, _];
const MODES = ['portals', 'keys', 'toadstools', 'runaway', 'flip', 'night', 'sprint', 'gentle'];
const MAZES = game.options.find(({ name }) => name === 'maze').choices.slice(1);
const itemsOf = (world, kind) => world.items.filter((item) => item.kind === kind);

/** With portals the apples drawn are a pair, and with keys they are locked if a key is drawn. */
function lawn(board, options) {
  const drawn = onBoard(game, board.replace('K', '.'), options);
  const { world } = drawn;
  const key = rowsOf(board).join('').indexOf('K');
  for (const apple of itemsOf(world, 'apple')) {
    if (options.portals) apple.variant = 'portal-1';
    if (key >= 0) world.field.setTile(apple.cell, 'lock-round');
  }
  if (key >= 0) addKey(world, key, 'round');
  return drawn;
}

/** Each row: what it shows, the modes, a board, the commands, and the snake and solid ground afterwards. */
// biome-ignore format: a table
const BOARDS = [
  ['the head comes out at the twin', 'portals',
    'oo>A.... ........ ..A..... ........', [_, _], '.oo..... ........ ..o>.... ........'],
  ['facing a wall there, it waits a beat and can be turned', 'portals',
    'oo>A. ..... ....A .....', [_, ...BEAT, 'down'], '.oo.. ..... ....o ....v'],
  ['a twin with no way on is passed over', 'portals',
    'oo>A. ....# ....A ....#', [_], 'ooo>. ....# ..... ....#'],
  ['a key opens the lock, and the apple can be eaten', 'keys', 'oo>KA.', [_, _], '.ooo>.'],
  ['a toadstool takes two cells', 'toadstools', 'ooo>X.A', [_], '...o>..'],
  ['but never the last', 'toadstools', 'o>X.A', [_], '..>..'],
  ['head and tail change places', 'flip', '..oo>A. .......', [_], '..<ooo. .......'],
  ['the new head sets off after the beat', 'flip', '..oo>A. .......', [_, ...BEAT, _], '.<ooo.. .......'],
  ['it faces open ground', 'flip', 'oo>A. .....', [_], 'vooo. .....'],
  ['a boxed-in tail stays the tail', 'flip', 'oo>A. #....', [_], 'ooo>. #....'],
  ['two turns in the beat never lead into the neck', 'flip',
    '....... ..oo>A. .......', [_, _, _, _, 'up', 'right'], '..^.... ..ooo.. .......'],
  ['it bumps and waits', 'gentle', 'oo>#A .....', [_, _, _], 'oo>#. .....'],
  ['and goes on when turned, but not into its neck', 'gentle',
    'oo>#A .....', [_, 'up', 'left', 'down'], '.oo#. ..v..'],
  ['boxed in, it backs out to the last turning', 'gentle',
    '#####. oooo>#  ##.##A', [_, _, _], '#####. oov..#  ##.##.'],
  ['both twins open with one key', 'portals keys',
    'oo>KA... ........ ..A.....', [_, _], '.ooo.... ........ ..>.....'],
  ['the flip follows the portal', 'portals flip',
    '.oo>A... ........ ..A.....', [_], '.<oo.... ........ ..o.....'],
  ['a toadstool may lie beyond the twin', 'portals toadstools',
    'oo>A.... ........ ..AX....', [_, _], '........ ........ ..o>....'],
  ['a twin that has hopped is still the way out', 'portals runaway',
    'oo>...A#. .#######. ......A.. .#######. .........', [_, _, _, _], '...ooo.#. .#######. .......>. .#######. .........'],
  ['it backs out through a portal', 'portals gentle',
    'oo>A## ..#### ###A.#', [_, ...BEAT, _, _, _, _], '.o>.## ..#### ###..#'],
  ['a key does not flip', 'keys flip', '.oo>KA.', [_], '..oo>..'],
  ['a lock only stops it', 'keys gentle', 'oo>AK .....', [_, _], 'oo>#. .....'],
  ['a toadstool opens no lock', 'keys toadstools', 'ooo>XAK', [_], '...o>#.'],
  ['a toadstool does not flip', 'toadstools flip', 'ooo>X.A', [_], '...o>..'],
  ['a lone head may turn back from a dead end', 'toadstools gentle', 'Ao>X#', [_, _, 'left'], '..<.#'],
  ['after a flip it bumps with its new head', 'flip gentle', '.oo>A. ......', [_, ...BEAT, _, _], '<ooo.. ......'],
  ['an apple that is caught flips it', 'runaway flip', 'oo>..A# #######', [_, _, _], '..<ooo# #######'],
];

test.each(BOARDS)('%s (%s)', (_name, modes, before, commands, after) => {
  const wall = '#'.repeat(rowsOf(before)[0].length);
  const { world, play } = lawn(
    `${before} ${wall} ${wall}`,
    Object.fromEntries(modes.split(' ').map((mode) => [mode, true])),
  );
  // An apple behind the wall, so that no new one falls in the way.
  addItem(world, 'apple', world.field.size - 1);
  play(...commands);
  expect(draw(world, { items: false }).slice(0, -2)).toEqual(rowsOf(after));
  expect(world.phase).toBe('playing');
});

test('the tall lawn is 13×21, and the snake starts below its centre, heading up', () => {
  const { field, snakes } = start(game, { size: 'tall' }).world;
  expect([field.width, field.height, field.point(snakes[0].head), snakes[0].heading]).toEqual([
    13,
    21,
    [6, 15],
    'up',
  ]);
});

test.each(['small', 'normal', 'large', 'tall'])(
  'five mazes fit the %s lawn: whole, with no dead end and a clear start',
  (size) => {
    const grounds = MAZES.map((maze) => {
      const run = start(game, { size, maze });
      const { field, snakes } = run.world;
      const ground = field.rows().join('');
      expect(findReach(field, snakes[0].head).fertileCells).toHaveLength(ground.replaceAll('#', '').length);
      expect(snakes[0].cells().some((cell) => field.isSolid(cell))).toBe(false);
      for (let steps = 0; steps < 6; steps++) run.step(null);
      expect(run.world.phase).toBe('playing');
      return ground;
    });
    expect(new Set(grounds.filter((ground) => ground.includes('#'))).size).toBe(5);
  },
);

test('a pair of portals is one point, and each pair has its own mark', () => {
  const { world, play } = lawn('oo>A.... ........ ..A.....', { portals: true });
  play(_);
  expect([world.score, world.items.length]).toEqual([1, 2]);
  const { items } = start(game, { portals: true, apples: 3 }).world;
  expect(items.map(({ variant }) => variant.at(-1)).join('')).toBe('112233');
});

test('every apple begins locked, with a key of its shape, and a lock is deadly', () => {
  const { world } = start(game, { keys: true, apples: 5 });
  const locks = itemsOf(world, 'apple').map(({ cell }) => world.field.tile(cell));
  expect(locks).toHaveLength(5);
  expect(new Set(locks)).toEqual(new Set(itemsOf(world, 'key').map(({ variant }) => `lock-${variant}`)));
  const locked = lawn('oo>AK', { keys: true });
  locked.play(_);
  expect(locked.world.ending).toEqual(saying('You ran into a lock.'));
});

describe('toadstools', () => {
  test.each([
    [5, 4],
    [1, 1],
    [0, 0],
  ])('take a score of %i to %i', (before, after) => {
    const { world, play } = lawn('ooo>X.A', { toadstools: true });
    world.score = before;
    play(_);
    expect(world.score).toBe(after);
  });

  test('come one with each apple, and the old one goes', () => {
    expect(itemsOf(start(game, { toadstools: true, apples: 3 }).world, 'toadstool')).toHaveLength(3);
    const { world, play } = lawn('oo>A.....X .......... ..........', { toadstools: true });
    play(_);
    expect(itemsOf(world, 'toadstool').map(({ bornAt }) => bornAt)).toEqual([1]);
  });

  test('give way to the last apple, so that the lawn can be filled', () => {
    const { world, play } = lawn('1>A 23X', { toadstools: true });
    play(_, 'down');
    expect(world.phase).toBe('won');
  });
});

describe('runaway apples', () => {
  test('hop one cell for every three of the head', () => {
    const { world, play } = lawn('oo>....A.. .########. ..........', { runaway: true });
    play(_, _, _);
    expect(draw(world)[0]).toBe('...oo>..A.');
  });

  test('stay while locked, and hop onto no toadstool', () => {
    for (const row of ['oo>....A.K', 'oo>....AX.']) {
      const { world, play } = lawn(`${row} .########. ..........`, { runaway: true });
      play(_, _, _);
      expect(draw(world)[0][7]).toBe('A');
    }
  });
});

test.each([
  ['slow', 316],
  ['normal', 444],
  ['fast', 667],
])('a %s sprint ends after %i steps, bumps included, with a warning', (speed, steps) => {
  const run = start(game, { sprint: true, gentle: true, speed });
  expect(run.world.timer).toBe(60);
  const events = Array.from({ length: 700 }, () => [...run.step(null)]).flat();
  expect(run.world).toMatchObject({ phase: 'over', step: steps, timer: 0, ending: saying('Time is up!') });
  expect(events.filter(({ type }) => type === 'timer-low')).toHaveLength(1);
});

test.each([1, 2, 3])(
  'the gentle game of seed %i is won with its tenth apple, and brings its medal',
  (seed) => {
    const run = start(game, GENTLE_GAME.options, { seed });
    const pilot = game.createPilot(run.setup.options);
    const events = Array.from({ length: 2000 }, () => [...run.step(pilot(run.world))]).flat();
    expect(run.world).toMatchObject({
      phase: 'won',
      score: 10,
      foodLeft: 0,
      ending: saying('Your basket is full!'),
    });
    expect(events.filter(({ type }) => type === 'medal').map(({ id }) => id)).toEqual(['apple-picker']);
  },
);

test('the gentle game is slower than any other', async () => {
  const others = await Promise.all(GAMES.map(async ({ id }) => start(await loadGame(id)).world.stepMs));
  expect(start(game, GENTLE_GAME.options).world.stepMs).toBeGreaterThan(Math.max(...others));
});

test('only the night is dark', () => {
  expect([true, false].map((night) => start(game, { night }).world.lightRadius)).toEqual([4, undefined]);
});

test('each mode has a score table of its own, and a gentle game none', () => {
  const keyOf = (options) => scoreTable(game, start(game, options).setup, false)?.key;
  expect(MODES.map((mode) => keyOf({ [mode]: true }))).toEqual([
    ...MODES.slice(0, -1).map((mode) => `${mode}=true`),
    undefined,
  ]);
  expect(keyOf({})).toBe('');
});

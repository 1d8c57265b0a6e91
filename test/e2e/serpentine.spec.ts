import { STRAIGHT_DIRECTIONS } from '../../src/engine/direction';
import { Field, NOWHERE } from '../../src/engine/field';
import { Snake } from '../../src/engine/snake';
import { cheapest, Maze } from '../../src/games/serpentine/maze';
import { createPilot } from '../../src/games/serpentine/pilot';
import {
  advance,
  expect,
  goOffline,
  holdFrames,
  openGame,
  PHONE,
  state,
  takeSteps,
  test,
} from '../support/browser';

const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };
const STEP_LIMIT = 600;

function fieldOf({ width, height, rows }) {
  const field = new Field(width, height);
  for (const [cell, symbol] of [...rows.join('')].entries()) if (symbol === '#') field.setTile(cell, 'wall');
  return field;
}

/** As much of a scene as the page's state tells. */
function sceneOf({ phase, snakes, items }, field) {
  return {
    phase,
    field,
    items: items.map(({ x, y, variant }) => ({ cell: field.cell(x, y), variant })),
    snakes: snakes.map(({ team, cells, heading }, id) => {
      const snake = new Snake(
        id,
        team,
        field,
        cells.map((point) => field.cell(...point)),
        heading,
      );
      if (id === 0) snake.seat = 0;
      if (cells.length < snakes[0].cells.length) snake.mood = 'edible';
      return snake;
    }),
  };
}

/** Presses the keys that the player chooses, a step at a time, until the round is over. */
async function playRound(page, player) {
  const first = await state(page);
  const field = fieldOf(first);
  let now = first;
  const goesOn = () => now.level === first.level && now.lives >= first.lives && now.step < STEP_LIMIT;
  while (goesOn()) {
    const way = player(sceneOf(now, field));
    if (way) await page.keyboard.press(KEYS[way]);
    now = await takeSteps(page);
  }
  return now;
}

async function awaitReady(page) {
  await expect
    .poll(async () => {
      await advance(page, 500, 100);
      return (await state(page)).phase;
    })
    .toBe('ready');
  return state(page);
}

test.use(PHONE);

test.beforeEach(async ({ page, site }) => {
  await goOffline(page, site);
  await holdFrames(page);
  await page.reload();
  await openGame(page, 'serpentine?seed=1');
});

test('a round is won with the keys, offline', async ({ page }) => {
  await page.getByRole('button', { name: 'How to play' }).click();
  await expect(page.getByRole('dialog').getByText('Eat green ones head-on')).toBeVisible();
  await page.getByRole('button', { name: 'Close' }).click();
  await playRound(page, createPilot());
  const next = await awaitReady(page);
  expect(next.level).toBe(2);
  expect(next.score).toBeGreaterThan(1000);
  expect(next.snakes.map(({ team }) => team)).toEqual(['player', 'enemy', 'enemy', 'enemy']);
});

test('a life is lost head-on, offline, and the page says why', async ({ page }) => {
  const maze = new Maze(fieldOf(await state(page)));
  await playRound(page, ({ snakes: [me, enemy] }) =>
    cheapest(
      STRAIGHT_DIRECTIONS.filter((way) => maze.next(me.head, way) !== NOWHERE),
      (way) => maze.walk(enemy.head, enemy.heading, maze.next(me.head, way)),
    ),
  );
  expect(await awaitReady(page)).toMatchObject({ level: 1, lives: 2 });
  await expect(page.getByText('You met a longer enemy head-on.').first()).toBeVisible();
});

test('a turn button tapped early is taken at the next opening, and a double tap turns round', async ({
  page,
}) => {
  const tap = (name) => page.getByRole('button', { name }).tap();
  const snakeAfter = async (steps) => (await takeSteps(page, steps)).snakes[0];
  await tap('Turn left');
  await takeSteps(page);
  await tap('Turn right');
  expect(await snakeAfter(4)).toMatchObject({
    heading: 'up',
    cells: [
      [3, 18],
      [3, 19],
      [4, 19],
    ],
  });
  await tap('Turn left');
  await tap('Turn left');
  expect(await snakeAfter(2)).toMatchObject({
    heading: 'down',
    cells: [
      [3, 18],
      [3, 17],
      [3, 18],
    ],
  });
});

import { type Commands, FOUR_WAYS, headingAfter, turn } from '../../engine/command';
import { itemInfo } from '../../engine/events';
import { type Cell, NOWHERE } from '../../engine/field';
import type { Rules } from '../../engine/game';
import { InputError } from '../../engine/input-error';
import { type Message, message } from '../../engine/message';
import { SAFE_DISTANCE } from '../../engine/placement';
import { type Item, snakeOf } from '../../engine/scene';
import type { Snake } from '../../engine/snake';
import { createWorld, cue, itemAt, removeItem, report } from '../../engine/world';
import { pickFreeCell, stockApples, turnIntoApples } from './food';
import { destination, isDeadly } from './ground';
import { canHavePockets, growHedge } from './hedge';
import { mapOf } from './maps';
import { type Death, deathOf, type Move } from './meetings';
import { type ArenaOptions, rivalRange } from './options';
import { tendPowerUps, usePowerUp } from './power-ups';
import { groundOf, judgeFeast, judgeSurvival, layRound } from './rounds';
import { findStarts, startAt } from './starts';
import { type ArenaWorld, areTeamMates, inFieldOrder, type Own, seatOf } from './world';

/** As in Classic, but its own: each game's rules are versioned apart. */
const STEP_MS = { slow: 190, normal: 135, fast: 90 } as const;
const RETURN_STEPS = 15;

export const rules: Rules<ArenaOptions, Own> = {
  version: 2,
  playsAsBefore: (setup) =>
    setup.layouts.length === 0 || !canHavePockets(groundOf(mapOf(setup)), setup.options.mode !== 'feast'),

  check(options) {
    const { players, rivals, teams } = options;
    const [min, max] = rivalRange(options);
    if (teams && rivals === 0) throw new InputError('arena.refuse.teams', { name: 'rivals', max }, 'rivals');
    if (rivals < min || rivals > max)
      throw new InputError('arena.refuse.snakes', { name: 'rivals', players, rivals, min, max }, 'rivals');
  },

  create(setup) {
    const { players, rivals, speed } = setup.options;
    const map = mapOf(setup);
    const starts = findStarts(map, players + rivals);
    if (starts.length < players + rivals)
      throw new InputError('arena.refuse.room', { room: starts.length, snakes: players + rivals }, 'rivals');
    const own: Own = { starts, roundFrom: 0, powerUpAt: 0, waiting: [], fertile: null };
    const world = Object.assign(createWorld(setup, groundOf(map), STEP_MS[speed], own), {
      lives: null,
      players: starts.map((_, seat) => ({
        control: seat < players ? ('person' as const) : ('computer' as const),
        score: 0,
      })),
    });
    if (setup.rules === 1) world.foodGrowth = null;
    layRound(world);
    return world;
  },

  step(world: ArenaWorld, ...commands) {
    const isFeast = world.options.mode === 'feast';
    if (!isFeast) growHedge(world);
    const moves = moveAll(world, commands);
    bury(
      world,
      moves.flatMap((move) => deathOf(world, move, moves) ?? []),
    );
    feed(world, moves);
    if (world.options.powerUps) tendPowerUps(world);
    if (isFeast) judgeFeast(world);
    else judgeSurvival(world);
    stockApples(world);
  },

  steer: (_world, heading, command) => turn(heading, command, FOUR_WAYS),

  /** What the others will do is not known, so only the ground and the bodies that will still be there count. */
  wouldCrash(world, command, seat) {
    const snake = snakeOf(world, seat);
    if (!snake) return false;
    const { field, options, timer } = world;
    const to = destination(field, snake.head, headingAfter(snake, command, FOUR_WAYS));
    if (isDeadly(field, to) || (timer === 1 && field.tile(to) === 'marked')) return true;
    const blocks = (other: Snake): boolean =>
      !areTeamMates(options, snake, other) && other.count(to) > Number(other.tail === to);
    return snake.mood !== 'ghost' && world.snakes.some(blocks);
  },
};

/** The cell that the head steps onto. A warp that leads anywhere puts it clear of the others. */
function landing(world: ArenaWorld, snake: Snake): Cell {
  const { field } = world;
  const to = destination(field, snake.head, snake.heading);
  if (isDeadly(field, to)) return to;
  const entered = field.adjacent(snake.head, snake.heading);
  if (field.warpAt(entered)) cue(world, 'warp', entered);
  if (field.warpAt(to)?.to !== null) return to;
  const isClear = (cell: Cell): boolean =>
    world.snakes.every((other) => field.distance(other.head, cell) > SAFE_DISTANCE && !other.covers(cell));
  const anywhere = pickFreeCell(world, (cell) => startAt(field, cell, isClear, snake.heading) !== null);
  return anywhere === NOWHERE ? to : anywhere;
}

/** Every tail moves on, except that of a snake whose head arrives on an apple. */
function moveAll(world: ArenaWorld, commands: Commands): Move[] {
  const moves = inFieldOrder(world.snakes).map((snake) => {
    snake.heading = headingAfter(snake, commands[seatOf(snake)], FOUR_WAYS);
    return { snake, to: landing(world, snake), lengthBefore: snake.length };
  });
  for (const { snake, to } of moves) {
    if (isDeadly(world.field, to)) snake.cut(1);
    else {
      if (itemAt(world, to)?.kind === 'apple') snake.owed++;
      snake.advance(to, world.step);
    }
  }
  return moves;
}

/** The page puts the players' own names in its place. */
function seatName(snake: Snake): Message {
  return message('game.seat', { number: seatOf(snake) + 1 });
}

function bury(world: ArenaWorld, deaths: readonly Death[]): void {
  if (deaths.length === 0) return;
  for (const { snake, cause, by } of deaths) {
    snake.mood = 'dead';
    report(world, {
      type: 'crash',
      snake: snake.info(),
      cause: message(`arena.crash.${cause}`, { name: seatName(snake), other: seatName(by ?? snake) }),
      ...(by && { by: by.info() }),
    });
    if (world.options.mode === 'feast')
      world.own.waiting.push({ seat: seatOf(snake), backAt: world.step + RETURN_STEPS });
  }
  world.snakes = world.snakes.filter((snake) => snake.mood !== 'dead');
  turnIntoApples(
    world,
    deaths.map(({ snake }) => snake),
  );
}

/** Team-mates and ghosts can arrive on one item together, and then each has it. */
function feed(world: ArenaWorld, moves: readonly Move[]): void {
  const meals = moves.flatMap(({ snake, to }): [Snake, Item][] => {
    const item = itemAt(world, to);
    return item && snake.mood !== 'dead' ? [[snake, item]] : [];
  });
  for (const item of new Set(meals.map(([, item]) => item))) removeItem(world, item);
  for (const [snake, item] of meals) {
    const points = Number(item.kind === 'apple' && world.options.mode === 'feast');
    world.players[seatOf(snake)].score += points;
    report(world, { type: 'eat', item: itemInfo(item), snake: snake.info(), points });
    if (item.kind === 'power-up') usePowerUp(world, item, snake);
  }
  world.score = world.players[0].score;
}

import { obstacleAhead } from '../../engine/collision';
import { NOWHERE } from '../../engine/field';
import type { Rules } from '../../engine/game';
import { takeKey } from '../../engine/mechanics/keys';
import { eatToadstool } from '../../engine/mechanics/toadstools';
import { message } from '../../engine/message';
import { moveOutgrownFood } from '../../engine/placement';
import { type MedalInReach, medalsByCount } from '../../engine/progress';
import { type Item, playerOf } from '../../engine/scene';
import {
  addPlayer,
  awardMedal,
  createWorld,
  cue,
  eatItem,
  endGame,
  endRound,
  itemAt,
  loseLife,
} from '../../engine/world';
import { stockApples } from './apples';
import { blockCell } from './block';
import { placeButterfly, tendButterfly } from './butterfly';
import { canHavePockets, type Lawn, layLawn, START_LENGTH } from './lawn';
import { flip } from './modes/flip';
import { backOut, isBackingOut } from './modes/gentle';
import { passPortal } from './modes/portals';
import { hopApples } from './modes/runaway';
import { runSprint, SPRINT_SECONDS } from './modes/sprint';
import type { ClassicOptions } from './options';
import { bumps, isBlocked, isWaiting, openWays, steer } from './steering';
import { landing } from './warps';
import type { ClassicWorld, Own } from './world';

const STEP_MS = { stroll: 320, slow: 190, normal: 135, fast: 90 } as const;
/** They clear a level of a pack, and they fill the basket. */
export const APPLES_PER_LEVEL = 10;
const APPLES_PER_FLOWER = 2;
const APPLES_PER_BUTTERFLY = 5;
const APPLE_MEDALS: Readonly<Record<number, string>> = { 25: 'basketful', 100: 'harvest' };
const LIGHT_RADIUS = 4;
const FRESH_LAWN = { butterfly: null, stepsToWait: 0, backedFrom: NOWHERE };

export const rules: Rules<ClassicOptions, Own> = {
  version: 2,
  playsAsBefore: (setup) => !canHavePockets(setup),
  steer,

  create(setup) {
    const { speed, sprint, night } = setup.options;
    const lawn = layLawn(setup, setup.level);
    const world = createWorld<ClassicOptions, Own>(setup, lawn.field, STEP_MS[speed], {
      eaten: 0,
      ...FRESH_LAWN,
    });
    if (setup.rules === 1) world.foodGrowth = null;
    if (sprint) world.timer = SPRINT_SECONDS;
    if (night) world.lightRadius = LIGHT_RADIUS;
    enter(world, lawn);
    return world;
  },

  step(world, command) {
    const snake = playerOf(world);
    snake.heading = steer(world, snake.heading, command) ?? snake.heading;
    const obstacle = obstacleAhead(world.field, snake, snake.heading, 'tail-safe');
    if (isBackingOut(world)) backOut(world);
    else if (isWaiting(world)) world.own.stepsToWait--;
    else if (!obstacle) move(world);
    else if (bumps(world, snake.heading)) bump(world);
    else
      loseLife(world, message('game.crash', { obstacle: obstacle.startsWith('lock') ? 'lock' : obstacle }));
    if (world.options.sprint && (world.phase === 'playing' || world.phase === 'ready')) runSprint(world);
  },

  wouldCrash(world, command) {
    const snake = playerOf(world);
    const heading = steer(world, snake.heading, command) ?? snake.heading;
    return !isWaiting(world) && isBlocked(world, heading) && !bumps(world, heading);
  },
};

/** Begins the game, or the next level of a pack. */
function enter(world: ClassicWorld, { field, body, heading }: Lawn): void {
  world.field = field;
  Object.assign(world.own, FRESH_LAWN);
  if (world.setup.pack || world.options.basket) world.foodLeft = APPLES_PER_LEVEL;
  addPlayer(world, body, heading).owed = START_LENGTH - body.length;
  if (!stockApples(world)) clearLawn(world);
}

function bump(world: ClassicWorld): void {
  const snake = playerOf(world);
  if (snake.mood !== 'dazed') cue(world, 'daze', snake.head);
  else if (world.options.gentle && openWays(world).length === 0) {
    backOut(world);
    return;
  }
  snake.mood = 'dazed';
}

function move(world: ClassicWorld): void {
  const snake = playerOf(world);
  const cell = landing(world);
  const item = itemAt(world, cell);
  if (item?.kind === 'apple') snake.owed++;
  snake.mood = 'calm';
  snake.advance(item?.kind === 'apple' ? passPortal(world, item) : cell, world.step);
  if (item?.kind === 'apple') eatApple(world, item);
  else if (item?.kind === 'key') takeKey(world, snake, item);
  else if (item?.kind === 'toadstool') eatToadstool(world, snake, item, world.score > 1 ? 1 : 0);
  tendButterfly(world);
  if (item && world.phase === 'playing') moveOutgrownFood(world, 'apple', 'key');
  if (world.options.runaway && world.phase === 'playing') hopApples(world);
}

function eatApple(world: ClassicWorld, apple: Item): void {
  const { own, options } = world;
  eatItem(world, apple, playerOf(world), 1);
  own.eaten++;
  if (own.eaten in APPLE_MEDALS) awardMedal(world, APPLE_MEDALS[own.eaten]);
  if (world.foodLeft !== null && --world.foodLeft === 0) {
    clearLawn(world);
    return;
  }
  if (options.flip) flip(world);
  if (options.flowers && own.eaten % APPLES_PER_FLOWER === 0) {
    const flower = blockCell(world, 'flower');
    if (flower !== NOWHERE) cue(world, 'sprout', flower);
  }
  if (!stockApples(world)) {
    awardMedal(world, 'full-lawn');
    clearLawn(world);
  } else if (options.bonus && own.eaten % APPLES_PER_BUTTERFLY === 0) placeButterfly(world);
}

/** The lawn or the basket is full, or a pack's level has had its apples. */
function clearLawn(world: ClassicWorld): void {
  const { setup, level } = world;
  if (!setup.pack && world.foodLeft === 0) {
    awardMedal(world, 'apple-picker');
    endGame(world, 'won', message('classic.basketFull'));
  } else if (!setup.pack) endGame(world, 'won', message('classic.won'));
  else if (level === setup.layouts.length)
    endGame(world, 'won', message('game.packCleared', { count: level }));
  else {
    endRound(world, 'level-cleared');
    enter(world, layLawn(setup, ++world.level));
  }
}

export function medalsInReach({ own, options }: ClassicWorld): MedalInReach[] {
  if (options.basket) return medalsByCount({ [APPLES_PER_LEVEL]: 'apple-picker' }, 'apples', own.eaten);
  return [...medalsByCount(APPLE_MEDALS, 'apples', own.eaten), { id: 'full-lawn' }];
}

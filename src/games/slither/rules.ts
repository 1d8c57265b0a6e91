import { type Obstacle, obstacleAhead } from '../../engine/collision';
import { FOUR_WAYS, headingAfter, turn } from '../../engine/command';
import type { Cell } from '../../engine/field';
import type { Rules } from '../../engine/game';
import { message } from '../../engine/message';
import { moveOutgrownFood, placeFood } from '../../engine/placement';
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
  loseLife,
  say,
  type World,
} from '../../engine/world';
import { LEVELS } from './levels';
import type { SlitherOptions } from './options';
import { hasPocketsInside, layOrchard, type Orchard } from './orchard';
import { dropPlum, isHitByPlum, movePlums } from './plums';

const START_LENGTH = 11;
export const GROWTH = 11;
const APPLES = 10;
const EXTRA_APPLES = 3;
export const FULL_TIMER = 100;
const LOW_TIMER = 20;
const LIVES = 3;
const STEP_MS = 110;
const SENIOR_SLOWNESS = 1.27;
const STEP_KEPT_PER_APPLE = 0.98;
const APPLE_POINTS = 10;
const APPLE_POINTS_PER_PLUM = 5;
const BONUS_POINTS = 20;
/** By the level that has to be cleared. */
const MEDALS: Readonly<Record<number, string>> = { 10: 'ten-orchards', [LEVELS]: 'thirty-orchards' };

interface Own {
  /** The apples that an attempt at this level begins with. */
  quota: number;
  hasCrashed: boolean;
  exit: Cell;
}
type SlitherWorld = World<SlitherOptions, Own>;

export const rules: Rules<SlitherOptions, Own> = {
  version: 2,
  playsAsBefore: ({ layouts }) => !layouts.some(hasPocketsInside),

  create(setup) {
    const orchard = layOrchard(setup.layouts, setup.level);
    const own = { quota: APPLES, hasCrashed: false, exit: orchard.exit };
    const world = createWorld<SlitherOptions, Own>(setup, orchard.field, STEP_MS, own);
    world.lives = setup.options.practice ? null : LIVES;
    world.foodGrowth = setup.rules === 1 ? null : GROWTH;
    enter(world, orchard);
    return world;
  },

  step(world, command) {
    const { field } = world;
    const spencer = playerOf(world);
    spencer.heading = headingAfter(spencer, command, FOUR_WAYS);
    const obstacle = obstacleAhead(field, spencer, spencer.heading, 'solid');
    if (obstacle) return crash(world, obstacle);

    const isHit = isHitByPlum(world, spencer.heading);
    movePlums(world);
    const entered = field.adjacent(spencer.head, spencer.heading);
    if (field.warpAt(entered)) cue(world, 'warp', entered);
    const cell = field.next(spencer.head, spencer.heading);
    const apple = world.items.find((item) => item.cell === cell && item.kind === 'apple');
    if (apple) spencer.owed += GROWTH;
    spencer.advance(cell, world.step);

    if (isHit) crash(world, 'plum');
    else if (field.tile(cell) === 'exit') clearLevel(world);
    else if (apple) eatApple(world, apple);
    else runTimer(world);
  },

  steer: (_world, heading, command) => turn(heading, command, FOUR_WAYS),

  wouldCrash(world, command) {
    const heading = headingAfter(playerOf(world), command, FOUR_WAYS);
    return (
      obstacleAhead(world.field, playerOf(world), heading, 'solid') !== null || isHitByPlum(world, heading)
    );
  },
};

/** Begins a life or a level. */
function enter(world: SlitherWorld, orchard: Orchard = layOrchard(world.setup.layouts, world.level)): void {
  const { options, own } = world;
  world.field = orchard.field;
  own.exit = orchard.exit;
  world.stepMs = options.senior ? STEP_MS * SENIOR_SLOWNESS : STEP_MS;
  world.foodLeft = own.quota;
  world.timer = FULL_TIMER;
  const spencer = addPlayer(world, [orchard.start], 'up');
  spencer.owed = START_LENGTH - 1;
  spencer.entering = true;
  serveApple(world);
  for (let plums = 0; plums < options.plums; plums++) dropPlum(world);
}

function serveApple(world: SlitherWorld): void {
  if (world.items.some((item) => item.kind === 'apple')) return;
  if (!placeFood(world, 'apple')) endGame(world, 'won', message('slither.won'));
}

function eatApple(world: SlitherWorld, apple: Item): void {
  const { practice, plums } = world.options;
  const points = practice ? 0 : world.level * (APPLE_POINTS + APPLE_POINTS_PER_PLUM * plums);
  eatItem(world, apple, playerOf(world), points);
  world.stepMs *= STEP_KEPT_PER_APPLE;
  world.timer = FULL_TIMER;
  world.foodLeft = (world.foodLeft ?? 0) - 1;
  moveOutgrownFood(world, 'apple');
  if (world.foodLeft > 0) serveApple(world);
  else {
    world.field.setTile(world.own.exit, 'exit');
    cue(world, 'exit-open', world.own.exit);
  }
}

function runTimer(world: SlitherWorld): void {
  if (!world.foodLeft || world.timer === null) return;
  const { head } = playerOf(world);
  world.timer--;
  if (world.timer === LOW_TIMER) cue(world, 'timer-low', head);
  if (world.timer > 0) return;
  world.timer = FULL_TIMER;
  cue(world, 'timer-out', head);
  if (world.options.practice) return;
  world.own.quota += EXTRA_APPLES;
  world.foodLeft += EXTRA_APPLES;
  for (let apples = 0; apples < EXTRA_APPLES; apples++) placeFood(world, 'apple');
}

function crash(world: SlitherWorld, obstacle: Obstacle | 'plum'): void {
  world.own.hasCrashed = true;
  if (loseLife(world, message('slither.crash', { obstacle }))) enter(world);
}

function clearLevel(world: SlitherWorld): void {
  const { own, level } = world;
  if (world.lives !== null) {
    world.lives++;
    cue(world, 'extra-life', own.exit);
    reward(world);
  }
  if (world.setup.pack && level === world.setup.layouts.length) {
    endGame(world, 'won', message('game.packCleared', { count: level }));
    return;
  }
  endRound(world, level === LEVELS ? 'all-cleared' : 'level-cleared');
  world.level = (level % LEVELS) + 1;
  own.quota = APPLES;
  own.hasCrashed = false;
  enter(world);
}

function reward(world: SlitherWorld): void {
  const { setup, level } = world;
  const isBuiltIn = setup.layouts.length === 0;
  if (!world.own.hasCrashed) {
    world.score += BONUS_POINTS * level;
    say(world, message('slither.bonus', { points: BONUS_POINTS * level }));
    if (isBuiltIn) awardMedal(world, 'not-a-scratch');
  }
  if (isBuiltIn && setup.level === 1 && level in MEDALS) awardMedal(world, MEDALS[level]);
}

export function medalsInReach({ level }: SlitherWorld): MedalInReach[] {
  return [{ id: 'not-a-scratch' }, ...medalsByCount(MEDALS, 'levels', level - 1)];
}

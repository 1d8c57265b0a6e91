import { obstacleAhead } from '../../engine/collision';
import { headingAfter, type Steering, turn } from '../../engine/command';
import type { Direction } from '../../engine/direction';
import type { Rules } from '../../engine/game';
import { message } from '../../engine/message';
import { placeFood } from '../../engine/placement';
import { type MedalInReach, medalsByCount } from '../../engine/progress';
import { playerOf } from '../../engine/scene';
import type { Snake } from '../../engine/snake';
import {
  addPlayer,
  awardMedal,
  createWorld,
  eatItem,
  endGame,
  endRound,
  itemAt,
  loseLife,
  type World,
} from '../../engine/world';
import { GARDENS, plantGarden, START } from './gardens';
import type { OrugaOptions } from './options';

const START_LENGTH = 10;
const GROWTH = 10;
const MAX_LENGTH = 200;
const FIRST_MEAL = 10;
const LARGEST_MEAL = 21;
const STEP_MS = [133, 117, 100, 83] as const;
const GARDENS_PER_SPEED = 4;
/** By the garden that has to be cleared. */
const MEDALS: Readonly<Record<number, string>> = { 4: 'four-gardens', [GARDENS]: 'last-garden' };

type OrugaWorld = World<OrugaOptions, null>;

export const rules: Rules<OrugaOptions, null> = {
  version: 1,

  create(setup) {
    const world = createWorld(setup, plantGarden(setup.level - 1), STEP_MS[0], null);
    world.foodGrowth = GROWTH;
    hatch(world);
    return world;
  },

  step(world, command) {
    const caterpillar = playerOf(world);
    caterpillar.heading = headingAfter(caterpillar, command, steeringOf(world));
    const obstacle = obstacleAhead(world.field, caterpillar, caterpillar.heading, 'solid');
    if (obstacle) {
      loseLife(world, message('oruga.crash', { obstacle }));
      return;
    }

    const cell = world.field.next(caterpillar.head, caterpillar.heading);
    const food = itemAt(world, cell);
    if (food) caterpillar.owed += growthOf(caterpillar);
    caterpillar.advance(cell, world.step);
    if (!food) return;
    eatItem(world, food, caterpillar, 1);
    world.foodLeft = (world.foodLeft ?? 0) - 1;
    if (world.foodLeft > 0) serveFood(world);
    else clearGarden(world);
  },

  steer: (world, heading, command) => turn(heading, command, steeringOf(world, heading)),

  wouldCrash: (world, command) =>
    obstacleAhead(
      world.field,
      playerOf(world),
      headingAfter(playerOf(world), command, steeringOf(world)),
      'solid',
    ) !== null,
};

/** What its next meal adds. */
export function growthOf(caterpillar: Snake): number {
  return Math.min(GROWTH, MAX_LENGTH - caterpillar.length - caterpillar.owed);
}

function steeringOf(world: OrugaWorld, heading: Direction = playerOf(world).heading): Steering {
  const caterpillar = playerOf(world);
  // A baby has no neck until its first step, which any turn already waiting in the queue will take.
  const mayReverse = caterpillar.length === 1 && heading === caterpillar.heading;
  return { diagonals: world.options.diagonals, mayReverse };
}

function hatch(world: OrugaWorld): void {
  const k = world.level - 1;
  world.stepMs = STEP_MS[Math.floor(k / GARDENS_PER_SPEED)];
  world.foodLeft = Math.min(FIRST_MEAL + k, LARGEST_MEAL);
  addPlayer(world, [world.field.cell(...START)], 'right').owed = START_LENGTH - 1;
  serveFood(world);
}

function serveFood(world: OrugaWorld): void {
  if (!placeFood(world, world.options.diagonals ? 'mushroom' : 'clover'))
    endGame(world, 'won', message('oruga.won'));
}

function clearGarden(world: OrugaWorld): void {
  const { level } = world;
  if (world.setup.level === 1 && level in MEDALS) awardMedal(world, MEDALS[level]);
  endRound(world, level === GARDENS ? 'all-cleared' : 'level-cleared');
  world.level = Math.min(level + 1, GARDENS);
  world.field = plantGarden(world.level - 1);
  hatch(world);
}

export function medalsInReach({ level }: OrugaWorld): MedalInReach[] {
  return medalsByCount(MEDALS, 'gardens', level - 1);
}

import { obstacleAhead } from '../../engine/collision';
import { headingAfter, type Steering, turn } from '../../engine/command';
import { Field } from '../../engine/field';
import type { Rules } from '../../engine/game';
import { message } from '../../engine/message';
import { type MedalInReach, medalsByCount } from '../../engine/progress';
import { playerOf } from '../../engine/scene';
import {
  addPlayer,
  awardMedal,
  createWorld,
  eatItem,
  itemAt,
  loseLife,
  say,
  type World,
} from '../../engine/world';
import type { FrogsOptions } from './options';
import { replaceRestlessFrogs, spawnFrog } from './pond';

const SIDE = 40;
const STEP_MS = 100;
export const GROWTH = 5;
const USUAL_BRICKS = 10;
const DOING_WELL = 400;
const LENGTH_MEDALS: Readonly<Record<number, string>> = { 150: 'pond-prowler', [DOING_WELL]: 'doing-well' };

export const rules: Rules<FrogsOptions> = {
  version: 2,
  playsAsBefore: ({ options }) => options.bricks === 0,
  keepsFirstTable: ({ bricks }) => bricks <= USUAL_BRICKS,

  create(setup) {
    const field = new Field(SIDE, SIDE);
    const world = createWorld(setup, field, STEP_MS, null);
    world.foodGrowth = setup.rules === 1 ? null : GROWTH;
    world.score = addPlayer(world, [field.cell(SIDE / 2, SIDE / 2)], 'up').length;
    for (let frogs = 0; frogs < setup.options.frogs; frogs++) spawnFrog(world);
    return world;
  },

  step(world, command) {
    const snake = playerOf(world);
    snake.heading = headingAfter(snake, command, steeringOf(world));
    const obstacle = obstacleAhead(world.field, snake, snake.heading, 'solid');
    if (obstacle) {
      loseLife(world, obstacle === 'edge' ? message('game.crashWall') : message('game.crash', { obstacle }));
      return;
    }

    const cell = world.field.next(snake.head, snake.heading);
    const frog = itemAt(world, cell);
    if (frog) snake.owed += GROWTH;
    const grows = snake.owed > 0;
    snake.advance(cell, world.step);
    if (frog) {
      eatItem(world, frog, snake, GROWTH);
      spawnFrog(world);
    }
    // A frog's points arrive as the snake grows.
    world.score = snake.length;
    if (grows) praise(world);
    replaceRestlessFrogs(world);
  },

  steer: (world, heading, command) => turn(heading, command, steeringOf(world)),

  wouldCrash: (world, command) =>
    obstacleAhead(
      world.field,
      playerOf(world),
      headingAfter(playerOf(world), command, steeringOf(world)),
      'solid',
    ) !== null,
};

function steeringOf(world: World): Steering {
  return { diagonals: false, mayReverse: playerOf(world).length === 1 };
}

function praise(world: World): void {
  const { score } = world;
  if (score === DOING_WELL) say(world, message('frogs.doingWell', { score }));
  if (score in LENGTH_MEDALS) awardMedal(world, LENGTH_MEDALS[score]);
}

export function medalsInReach({ score }: World): MedalInReach[] {
  return medalsByCount(LENGTH_MEDALS, 'points', score);
}

import type { Rules } from '../../engine/game';
import { type Message, message } from '../../engine/message';
import type { Options } from '../../engine/options';
import { playerOf } from '../../engine/scene';
import { awardMedal, createWorld, eatItem, loseLife, report, say } from '../../engine/world';
import { tendEggs } from './eggs';
import { planEnemies } from './enemies';
import { tendFrog } from './frogs';
import { groundFor } from './layouts';
import { type Clash, judge, MEAL_LENGTH, type Move } from './meetings';
import { finishRound, layRound, newRound } from './rounds';
import { awardLives, pointsFor } from './score';
import { asTurn, steerPlayer, wayOf } from './steering';
import { enemiesOf, type MazeWorld, type Own, removeSnake, sizeOf } from './world';

const LIVES = 3;
const MOUTHFUL = 5;

export const rules: Rules<Options, Own> = {
  version: 1,

  create(setup) {
    const ground = groundFor(setup.level);
    const round = newRound(ground, setup.level);
    const world = createWorld<Options, Own>(setup, ground.field, round.skill.stepMs, { round, awards: 0 });
    world.lives = LIVES;
    layRound(world);
    return world;
  },

  step(world, command) {
    const { way, pending, tap } = steerPlayer(world, command, world.step);
    world.own.round.pending = pending;
    world.own.round.tap = tap;
    const { moves, swallows, bites, death } = judge(world, way);
    const cause = death === 'swallowed' ? whySwallowed(swallows[0]) : message('serpentine.death.bitten');

    for (const clash of swallows) swallow(world, clash, moves);
    for (const move of moves) carryOut(world, move);
    for (const clash of bites) bite(world, clash);
    awardLives(world);

    const enemies = enemiesOf(world);
    if (death) {
      if (loseLife(world, cause)) layRound(world, enemies.map(sizeOf));
    } else if (enemies.length === 0) finishRound(world);
    else {
      tendFrog(world);
      tendEggs(world);
      planEnemies(world);
    }
  },

  steer(world, heading, command) {
    const turn = asTurn(command);
    // Straight on starts a round or takes back a pending turn. Otherwise it would only hold up the next turn.
    const isIdle = turn === heading && world.phase !== 'ready' && world.own.round.pending.length === 0;
    return turn === null || isIdle ? null : wayOf(turn, heading);
  },

  pendingHeading(world) {
    const [next] = world.own.round.pending;
    return next ? wayOf(next.turn, playerOf(world).heading) : null;
  },

  wouldCrash: (world, command) =>
    judge(world, steerPlayer(world, command, world.step + 1).way).death !== null,
};

function whySwallowed({ snake, victim }: Clash): Message {
  return message(sizeOf(snake) === sizeOf(victim) ? 'serpentine.death.tie' : 'serpentine.death.swallowed');
}

function swallow(world: MazeWorld, { snake, victim }: Clash, moves: readonly Move[]): void {
  const size = sizeOf(victim);
  let points = 0;
  if (victim.team === 'enemy') {
    points = size < MEAL_LENGTH ? pointsFor('morsel', world.level) : size * pointsFor('section', world.level);
    if (size >= MOUTHFUL) awardMedal(world, 'mouthful');
    victim.mood = 'dead';
    removeSnake(world, victim);
  }
  world.score += points;
  const cell = moves.find((move) => move.snake === snake)?.to ?? snake.head;
  report(world, { type: 'swallow', cell, snake: snake.info(), victim: victim.info(), points });
}

function carryOut(world: MazeWorld, { snake, way, to, growth, meal }: Move): void {
  snake.owed += growth;
  if (way) {
    snake.heading = way;
    snake.advance(to, world.step);
  }
  if (!meal) return;
  const isPlayer = snake.team === 'player';
  eatItem(world, meal, snake, isPlayer ? pointsFor(meal.kind === 'frog' ? 'frog' : 'egg', world.level) : 0);
  if (meal.variant === 'blue') say(world, message('serpentine.egg.enemy'));
}

function bite(world: MazeWorld, { snake, victim }: Clash): void {
  const { plans, skill } = world.own.round;
  const points = snake.team === 'player' ? pointsFor('bite', world.level) : 0;
  world.score += points;
  const cell = victim.tail;
  const plan = plans.get(snake);
  if (plan) plan.rest = skill.chew;

  victim.entering = false;
  // A snake's head stays on the field, for the picture of how it ended.
  if (victim.length > 1) victim.cut(1);
  else if (victim.owed > 0) victim.owed--;
  else if (victim.team === 'enemy') {
    victim.mood = 'dead';
    removeSnake(world, victim);
  }
  report(world, { type: 'bite', cell, snake: snake.info(), victim: victim.info(), points });
}

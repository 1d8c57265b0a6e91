import { type Command, FOUR_WAYS, headingAfter, turn } from '../../engine/command';
import type { Direction } from '../../engine/direction';
import type { Rules } from '../../engine/game';
import { message } from '../../engine/message';
import type { Options } from '../../engine/options';
import { playerOf, type Rating } from '../../engine/scene';
import { ownLevel } from '../../engine/setup';
import { Snake } from '../../engine/snake';
import { MOST_STARS, starsFor } from '../../engine/stars';
import { toField } from '../../engine/to-field';
import { awardMedal, createWorld, cue, endGame, loseLife, type World } from '../../engine/world';
import { LAST_GARDEN } from './chapters';
import { Garden } from './garden';
import { builtInGardens } from './gardens';
import { History } from './history';
import { layGarden } from './lay-garden';

const STEP_MS = 230;

export interface Own {
  garden: Garden;
  /** Empty but in a puzzle. */
  history: History;
}
export type JourneyWorld = World<Options, Own>;

export const rules: Rules<Options, Own> = {
  version: 1,

  create(setup) {
    const level = ownLevel(setup, setup.level) ?? builtInGardens()[setup.level - 1];
    const world = createWorld(setup, toField(level), STEP_MS, {} as Own);
    world.isTurnBased = Boolean(level.puzzle);
    layGarden(world, level);
    const garden = new Garden(world);
    Object.assign(world.own, { garden, history: new History(garden) });
    world.rating = { par: level.par ?? null, stars: 0, hinted: false };
    world.events = [];
    return world;
  },

  intercept(world, command) {
    if (!isPuzzle(world)) return false;
    if (command === 'undo') undo(world);
    else if (isRefused(world, command)) cue(world, 'blocked', playerOf(world).head);
    else return false;
    return true;
  },

  step(world, command) {
    const { garden, history } = world.own;
    const snake = playerOf(world);
    const heading = headingAfter(snake, command, FOUR_WAYS);
    const obstacle = garden.obstacle(heading);
    if (obstacle) {
      snake.heading = heading;
      loseLife(world, message('journey.crash', { obstacle: obstacle.split('-')[0] }));
      return;
    }
    if (isPuzzle(world)) history.add(heading);
    garden.move(heading);
    if (garden.isWon) win(world);
  },

  steer(world, heading, command): Direction | null {
    return command === 'undo' && isPuzzle(world) ? heading : turn(heading, command, FOUR_WAYS);
  },

  wouldCrash(world, command) {
    const heading = headingAfter(playerOf(world), command, FOUR_WAYS);
    return !isPuzzle(world) && world.own.garden.obstacle(heading) !== null;
  },
};

function isPuzzle(world: JourneyWorld): boolean {
  return Boolean(world.isTurnBased);
}

/** A command that means nothing here, such as back into the neck, must not be taken for straight on. */
function isRefused(world: JourneyWorld, command: Command | null): boolean {
  const { heading } = playerOf(world);
  const wanted = command === null || command === heading ? heading : turn(heading, command, FOUR_WAYS);
  return wanted === null || world.own.garden.obstacle(wanted) !== null;
}

function undo(world: JourneyWorld): void {
  if (!world.own.history.undo()) return;
  world.step--;
  if (world.step === 0) world.phase = 'ready';
  for (const item of world.items) Object.assign(item, { from: item.cell, movedAt: -1 });
  // A position lacks the heading of each section, which a new snake works out from its cells.
  const old = playerOf(world);
  const snake = new Snake(old.id, old.team, world.field, old.cells(), old.heading);
  world.snakes = [Object.assign(snake, { seat: old.seat, owed: old.owed })];
  cue(world, 'undo', snake.head);
}

function win(world: JourneyWorld): void {
  const rating = world.rating as Rating;
  rating.stars = starsFor(world.step, rating.par, isPuzzle(world), rating.hinted);
  endGame(world, 'won', message('journey.won', { steps: world.step }));
  if (rating.stars === MOST_STARS) awardMedal(world, isPuzzle(world) ? 'not-a-step-wasted' : 'short-cut');
  if (world.level === LAST_GARDEN) awardMedal(world, 'journeys-end');
}

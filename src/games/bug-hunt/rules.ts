import type { Command } from '../../engine/command';
import type { Direction } from '../../engine/direction';
import { NOWHERE } from '../../engine/field';
import type { Rules } from '../../engine/game';
import { message } from '../../engine/message';
import { playerOf } from '../../engine/scene';
import { createWorld, cue, endGame, itemAt } from '../../engine/world';
import { eatBug, letBugsEvade } from './bugs';
import { check } from './check';
import { chooseStart, layField, scatterRocks } from './ground';
import { crawl } from './growth';
import { type Hunt, hasPower, type Own } from './hunt';
import { beginLife, crash, daze } from './lives';
import { awardWin } from './medals';
import { JUMP_PATIENCE, type Move, planMove, steer } from './moves';
import type { BugHuntOptions } from './options';
import { stepTime } from './pace';
import { spendPowers, takePowerUp, tendPowerUp } from './power-ups';

export const rules: Rules<BugHuntOptions, Own> = {
  version: 2,
  playsAsBefore: ({ options: { cannibal, obstacles, skin, shed } }) =>
    cannibal || (obstacles <= 1 && !(skin && shed > 0)),
  check,
  steer,

  create(setup) {
    const field = layField(setup.options);
    const world = createWorld<BugHuntOptions, Own>(setup, field, Math.abs(setup.options.wait), {
      cells: Array.from({ length: field.size }, (_, cell) => cell),
      start: NOWHERE,
      rocks: [],
      moves: 0,
      eaten: 0,
      evasions: 0,
      health: 0,
      jumpInHand: 0,
      looseSkin: 0,
      powerUpAt: 0,
    });
    world.isTurnBased = setup.options.wait < 0;
    world.lives = setup.options.lives;
    world.own.start = chooseStart(world);
    scatterRocks(world);
    beginLife(world);
    return world;
  },

  step(world, command) {
    const attempt = attemptOf(world, command);
    if (command === 'jump' && world.options.jump) world.own.jumpInHand = JUMP_PATIENCE;
    if (attempt) {
      playerOf(world).heading = attempt.heading;
      if (attempt.barrier === null) move(world, attempt);
      else if (attempt.barrier === 'blockade') daze(world);
      else crash(world, attempt.barrier);
    }
    if (world.phase === 'playing') {
      letBugsEvade(world);
      tendPowerUp(world);
      judge(world);
    }
    world.stepMs = stepTime(world);
  },

  wouldCrash(world, command) {
    const barrier = attemptOf(world, command)?.barrier ?? null;
    return barrier !== null && barrier !== 'blockade';
  },
};

/** What the snake tries on this command, or null if it stays where it was stopped. */
function attemptOf(world: Hunt, command: Command | null): (Move & { heading: Direction }) | null {
  const { options, own } = world;
  const snake = playerOf(world);
  const steered = steer(world, snake.heading, command);
  const heading = steered ?? snake.heading;
  const { cell, barrier, jumps } = planMove(
    world,
    heading,
    options.jump && (command === 'jump' || own.jumpInHand > 0),
  );
  if (snake.mood === 'dazed' && heading === snake.heading) {
    // Pushing on at what stopped it costs nothing more. If that has gone, it waits to be told.
    const isUrged = steered !== null || options.wait < 0;
    if (barrier !== null || !isUrged) return null;
  }
  return { heading, cell, barrier, jumps };
}

function move(world: Hunt, { cell, jumps }: Move): void {
  const { options, own } = world;
  const snake = playerOf(world);
  if (jumps) cue(world, 'jump', world.field.adjacent(snake.head, snake.heading));
  own.jumpInHand = jumps ? 0 : Math.max(0, own.jumpInHand - 1);

  const item = itemAt(world, cell);
  crawl(world, cell, item?.kind === 'bug' ? options.grow : 0);
  if (item?.kind === 'bug') eatBug(world, item);
  spendPowers(world);
  if (item?.kind === 'power-up') takePowerUp(world, item);
  snake.mood = hasPower(world, 'ghost') ? 'ghost' : 'calm';
}

function judge(world: Hunt): void {
  const { maxSize, maxEvasions, maxMoves } = world.options;
  const { evasions, moves } = world.own;
  const { length } = playerOf(world);
  if (length >= maxSize) {
    endGame(world, 'won', message('bug-hunt.end.grown', { maxSize }));
    awardWin(world);
  } else if (length === 0) endGame(world, 'won', message('bug-hunt.end.shrunk'));
  else if (world.items.length === 0) endGame(world, 'won', message('bug-hunt.end.noRoom'));
  else if (maxEvasions > 0 && evasions >= maxEvasions)
    endGame(world, 'over', message('bug-hunt.end.evasions'));
  else if (maxMoves > 0 && moves >= maxMoves) endGame(world, 'over', message('bug-hunt.end.moves'));
}

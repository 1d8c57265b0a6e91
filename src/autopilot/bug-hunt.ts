import { STRAIGHT_DIRECTIONS } from '../engine/direction';
import type { Pilot } from '../engine/game';
import type { BugHuntOptions } from '../games/bug-hunt/options';
import { createFiller } from './filler';
import { createForager } from './forager';

export function createBugHuntPilot({ cannibal, diagonals, grow }: BugHuntOptions): Pilot {
  const forager = createForager({
    self: cannibal ? 'passable' : 'tail-safe',
    through: cannibal ? 'skin' : undefined,
    growth: grow,
    diagonals,
    eats: (item) => item.kind === 'bug',
  });
  // A cannibal cannot trap itself, so it needs no tour and takes the shortest way.
  const pilot = cannibal ? forager : createFiller(forager);
  let stepsDazed = 0;

  return (scene) => {
    const snake = scene.snakes[0];
    stepsDazed = snake.mood === 'dazed' ? stepsDazed + 1 : 0;
    if (stepsDazed === 0) return pilot(scene);
    // Boxed in, it would wait for ever. Trying each way in turn frees it or ends the life.
    return stepsDazed === 1 ? (pilot(scene) ?? snake.heading) : STRAIGHT_DIRECTIONS[stepsDazed % 4];
  };
}

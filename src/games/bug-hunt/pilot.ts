import { createFiller } from '../../autopilot/filler';
import { createForager } from '../../autopilot/forager';
import { withUnstick } from '../../autopilot/unstick';
import type { Pilot } from '../../engine/game';
import type { BugHuntOptions } from './options';

export function createPilot({ cannibal, diagonals, grow, maxSize }: BugHuntOptions): Pilot {
  const forager = createForager({
    self: cannibal ? 'passable' : 'tail-safe',
    through: cannibal ? 'skin' : undefined,
    growth: grow,
    winningLength: maxSize,
    diagonals,
    eats: (item) => item.kind === 'bug',
  });
  // A cannibal cannot trap itself, so it needs no tour and takes the shortest way.
  return withUnstick(cannibal ? forager : createFiller(forager));
}

import { type Hunt, hasPower } from './hunt';
import { type BugHuntOptions, FASTEST_WAIT } from './options';

const MOVES_PER_SPEED_UP = 100;
const SLOW_FACTOR = 1.6;

/** Anything that comes round sooner than this does so more than three times a second, and may flicker. */
export const FLICKER_MS = 334;

/** The shortest step that these options can come to. A held key steps as fast as any setting. */
export function shortestStep({ wait, speedUp, minWait }: BugHuntOptions): number {
  if (wait < 0) return FASTEST_WAIT;
  return speedUp > 0 ? Math.min(wait, minWait) : wait;
}

export function stepTime(world: Hunt): number {
  const { options, own } = world;
  if (options.wait < 0) return -options.wait;
  const hurried = options.wait - (options.speedUp * own.moves) / MOVES_PER_SPEED_UP;
  return Math.max(hurried, shortestStep(options)) * (hasPower(world, 'slow') ? SLOW_FACTOR : 1);
}

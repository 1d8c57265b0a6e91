import { cue } from '../../engine/world';
import type { MazeWorld } from './world';

/** At level 1. `section` is for each section of an enemy eaten head-on; one with only a head left is a `morsel`. */
const POINTS = { bite: 50, morsel: 100, section: 200, frog: 250, egg: 150, level: 500 } as const;
const EXTRA_LIVES_AT = [20_000, 50_000];

/** Each level adds a fifth of the first level's points. */
export function pointsFor(deed: keyof typeof POINTS, level: number): number {
  return (POINTS[deed] / 5) * (level + 4);
}

export function awardLives(world: MazeWorld): void {
  const { own } = world;
  for (; world.score >= EXTRA_LIVES_AT[own.awards]; own.awards++) addLife(world);
}

export function addLife(world: MazeWorld): void {
  world.lives = (world.lives ?? 0) + 1;
  cue(world, 'extra-life', world.own.round.home);
}

import { type Item, playerOf } from '../../../engine/scene';
import { FAR } from './distances';
import { type Pose, PoseDistances, poseOf, posesOn } from './poses';
import type { Sandbox } from './sandbox';

/** The table of tours doubles with each fruit, so only this many are counted. */
const MOST_FRUIT = 10;
const NO_TOUR = -1;

interface NextStop {
  /** The steps to it from each pose. */
  readonly from: readonly number[];
  readonly rest: number;
}

/**
 * The shortest tour of the fruit that is left and then a gate, if nothing but walls and arrows were in the way. It answers
 * for the position that the sandbox last saved or restored. The solver needs it to fall by at most one in a step.
 */
export function createLowerBound({ world, positions }: Sandbox): () => number {
  const snake = playerOf(world);
  const distances = new PoseDistances(world.field);
  const all = world.items.filter(({ kind }) => kind === 'apple');
  const fruit = all.filter((_, place) => place % Math.ceil(all.length / MOST_FRUIT) === 0);
  // A stop is a fruit and the way that the head comes to it.
  const stops = fruit.flatMap(({ cell }, place) =>
    posesOn(cell)
      .filter((pose) => distances.canArrive(pose))
      .map((pose) => ({ pose, bit: 1 << place, from: distances.to(pose) })),
  );
  const toGate = distances.to(...world.field.cellsWith('gate', 'exit').flatMap(posesOn));

  // For each set of fruit left, the stops that may come next and the tour from each. Worked out when first needed.
  const nextStops = new Array<NextStop[] | null>(1 << fruit.length).fill(null);
  function listNext(left: number): NextStop[] {
    const next: NextStop[] = [];
    for (const { pose, bit, from } of stops) {
      const rest = left & bit ? tour(pose, left ^ bit) : FAR;
      if (rest < FAR) next.push({ from, rest });
    }
    return next;
  }
  function tour(pose: Pose, left: number): number {
    if (left === 0) return toGate[pose];
    nextStops[left] ??= listNext(left);
    const next = nextStops[left];
    let best = FAR;
    for (let at = 0; at < next.length; at++) best = Math.min(best, next[at].from[pose] + next[at].rest);
    return best;
  }

  const leftByLayout: number[] = [];
  const addIfLeft = (left: number, each: Item, place: number): number =>
    world.items.includes(each) ? left | (1 << place) : left;
  // A pinwheel moves the head without a step, so the tour holds only once the last is gone.
  const canJump = (): boolean => world.items.some(({ kind }) => kind === 'pinwheel');
  return () => {
    leftByLayout[positions.layout] ??= canJump() ? NO_TOUR : fruit.reduce(addIfLeft, 0);
    const left = leftByLayout[positions.layout];
    return left === NO_TOUR ? 0 : tour(poseOf(snake.head, snake.heading), left);
  };
}

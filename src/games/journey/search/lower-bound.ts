import type { Field } from '../../../engine/field';
import type { Position, Positions } from '../positions';
import { Distances, FAR } from './distances';

/** The table of tours doubles with each fruit, so only this many are counted. */
const MOST_FRUIT = 10;

/** The shortest tour of the fruit that is left and then a gate, if nothing but walls and arrows were in the way. */
export function createLowerBound(field: Field, positions: Positions): (position: Position) => number {
  // A pinwheel moves the head without a step.
  if (positions.items.some(({ kind }) => kind === 'pinwheel')) return () => 0;
  const distances = new Distances(field);
  const all = positions.items.flatMap(({ kind, cell }, index) => (kind === 'apple' ? [{ cell, index }] : []));
  const fruit = all.filter((_, place) => place % Math.ceil(all.length / MOST_FRUIT) === 0);
  const toFruit = fruit.map(({ cell }) => distances.to(cell));
  const toGate = distances.to(...field.cellsWith('gate', 'exit'));

  // For each set of fruit left, the tour from each fruit that is not in the set.
  const tours: number[][] = [];
  const tour = (from: number, left: number): number => {
    let best = left === 0 ? toGate[from] : FAR;
    for (let next = 0; next < fruit.length; next++)
      if (left & (1 << next)) best = Math.min(best, toFruit[next][from] + tours[left ^ (1 << next)][next]);
    return best;
  };
  for (let left = 0; left < 1 << fruit.length; left++) tours.push(fruit.map(({ cell }) => tour(cell, left)));

  return (position) => {
    let left = 0;
    for (let each = 0; each < fruit.length; each++)
      if (position.charCodeAt(fruit[each].index) > 0) left |= 1 << each;
    return tour(positions.headIn(position), left);
  };
}

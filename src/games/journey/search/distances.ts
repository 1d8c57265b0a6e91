import { STRAIGHT_DIRECTIONS, type StraightDirection } from '../../../engine/direction';
import { type Cell, type Field, NOWHERE } from '../../../engine/field';
import { isAgainstArrow } from '../../../engine/mechanics/arrows';
import { isWater } from '../../../engine/mechanics/water';

/** Further than any cell that can be reached. */
export const FAR = 1_000_000;

function canOpen(field: Field, cell: Cell): boolean {
  return cell !== NOWHERE && field.tile(cell) !== 'wall' && field.tile(cell) !== 'flower';
}

/** For each cell, a bit for each of `STRAIGHT_DIRECTIONS` that is not shut for good. */
export function findPossibleWays(field: Field): Uint8Array {
  const ways = new Uint8Array(field.size);
  for (let cell = 0; cell < field.size; cell++) {
    for (let way = 0; way < 4 && canOpen(field, cell); way++) {
      const next = field.next(cell, STRAIGHT_DIRECTIONS[way]);
      if (canOpen(field, next) && !isAgainstArrow(field, next, STRAIGHT_DIRECTIONS[way]))
        ways[cell] |= 1 << way;
    }
  }
  return ways;
}

/** The first of a set of ways. */
export function firstWay(ways: number): StraightDirection {
  return STRAIGHT_DIRECTIONS[31 - Math.clz32(ways & -ways)];
}

/** The fewest cells of water on a way from the start to each cell that has a way. */
export function countCrossings(field: Field, start: Cell): (number | undefined)[] {
  const crossings = new Array<number | undefined>(field.size);
  crossings[start] = 0;
  for (let count = 0, bank = [start]; bank.length > 0; count++) {
    const water: Cell[] = [];
    for (const cell of bank) {
      for (const way of STRAIGHT_DIRECTIONS) {
        const next = field.next(cell, way);
        if (!canOpen(field, next) || crossings[next] !== undefined) continue;
        crossings[next] = count + Number(isWater(field, next));
        (isWater(field, next) ? water : bank).push(next);
      }
    }
    bank = water;
  }
  return crossings;
}

/** Counts steps past walls, flowers and arrows, as though all else were open. No real way is shorter. */
export class Distances {
  private readonly sources: Cell[][];

  constructor(field: Field) {
    this.sources = Array.from({ length: field.size }, () => []);
    findPossibleWays(field).forEach((possible, cell) => {
      for (let ways = possible; ways !== 0; ways &= ways - 1)
        this.sources[field.next(cell, firstWay(ways))].push(cell);
    });
  }

  /** From each cell to the nearest of the targets. */
  to(...targets: Cell[]): Int32Array {
    const steps = new Int32Array(this.sources.length).fill(FAR);
    for (const target of targets) steps[target] = 0;
    for (const cell of targets) {
      for (const source of this.sources[cell]) {
        if (steps[source] !== FAR) continue;
        steps[source] = steps[cell] + 1;
        targets.push(source);
      }
    }
    return steps;
  }
}

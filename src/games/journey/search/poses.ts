import { type Direction, vectorOf } from '../../../engine/direction';
import type { Cell, Field } from '../../../engine/field';
import { FAR, findPossibleWays, firstWay } from './distances';

/** A head's cell times four, plus the place of its heading in `STRAIGHT_DIRECTIONS`. */
export type Pose = number;

export function poseOf(cell: Cell, heading: Direction): Pose {
  return cell * 4 + (vectorOf(heading).eighths >> 1);
}

export function posesOn(cell: Cell): Pose[] {
  return [cell * 4, cell * 4 + 1, cell * 4 + 2, cell * 4 + 3];
}

/** As `Distances`, for a head that cannot turn back on the spot. */
export class PoseDistances {
  /** For each pose, the cells from which one step leads to it. */
  private readonly sources: (Cell[] | null)[];

  constructor(field: Field) {
    this.sources = new Array(field.size * 4).fill(null);
    const possible = findPossibleWays(field);
    for (let cell = 0; cell < field.size; cell++) {
      for (let ways = possible[cell]; ways !== 0; ways &= ways - 1) {
        const pose = poseOf(field.next(cell, firstWay(ways)), firstWay(ways));
        this.sources[pose] ??= [];
        this.sources[pose].push(cell);
      }
    }
  }

  canArrive(pose: Pose): boolean {
    return this.sources[pose] !== null;
  }

  /** From each pose to the nearest of the targets. */
  to(...targets: Pose[]): number[] {
    const steps = new Array<number>(this.sources.length).fill(FAR);
    for (const target of targets) steps[target] = 0;
    for (let at = 0; at < targets.length; at++) {
      const pose = targets[at];
      const cells = this.sources[pose];
      if (!cells) continue;
      for (const cell of cells) {
        for (let turn = 3; turn < 6; turn++) {
          const source = cell * 4 + ((pose + turn) & 3);
          if (steps[source] !== FAR) continue;
          steps[source] = steps[pose] + 1;
          targets.push(source);
        }
      }
    }
    return steps;
  }
}

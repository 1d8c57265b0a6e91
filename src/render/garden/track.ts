import { NOWHERE } from '../../engine/field';
import type { Snake } from '../../engine/snake';
import { ACROSS, type Board, DOWN } from '../board';
import { clamp, EIGHTH, lerp } from '../maths';

/** Made-up cells in a straight line before the head and behind the tail: the way out of an exit, the way in by a gate. */
export const RUN_OUT = 2;
const RUN_IN = 3;
const LAGGING_CELLS = 3;
const COSINES = ACROSS.map((_, eighths) => Math.cos(eighths * EIGHTH));
const COS_SIXTEENTH = Math.cos(EIGHTH / 2);

/** How a cell is reached from the one before it. */
export type Link = 'step' | 'wrap' | 'warp';

/** The stretch of a track that passes through one cell. */
export class Bend {
  x = 0.5;
  y = 0.5;
  /** The way in and the way out, in eighths of a turn. */
  entry = 0;
  exit = 0;
  /** How far the stretch reaches on each side of the middle, in steps. */
  entryReach = 0.5;
  exitReach = 0.5;
  entryLink: Link = 'step';
  exitLink: Link = 'step';

  /** In eighths, -4 to 3. */
  get turn(): number {
    return ((this.exit - this.entry + 4) & 7) - 4;
  }
}

/** A place on a track. */
export class TrackPoint {
  x = 0.5;
  y = 0.5;
  /** The way the snake is going there, clockwise from the top. */
  angle = 0.5;
  /** One cell to the snake's right. */
  rightX = 0.5;
  rightY = 0.5;
  /** 1, falling to 0 where it vanishes into a warp. */
  girth = 0.5;
}

/**
 * The smooth line that a snake's body follows. A place on it is given in cells behind the middle of the head's
 * cell, so the cell `index` places behind the head covers `index - 0.5` to `index + 0.5`.
 */
export class Track {
  /** How round the corner behind the head is. It starts sharp, because the head turned on the point. */
  neckRoundness = 1;
  /** Whether the cell that the tail has just left is known. */
  hasVacated = false;
  /** After a correction: how far the head is still drawn from its place. The neck follows it part of the way. */
  lagX = 0;
  lagY = 0;
  private readonly bends: Bend[] = [];
  private last = 0;

  bend(index: number): Bend {
    return this.bends[clamp(index, -RUN_OUT, this.last) + RUN_OUT];
  }

  lay(board: Board, snake: Snake): void {
    // The ring buffer still holds the cell that was last taken off.
    this.hasVacated = snake.vacated !== NOWHERE && snake.at(snake.length) === snake.vacated;
    const known = snake.length + (this.hasVacated ? 1 : 0);
    this.last = known + RUN_IN - 1;
    while (this.bends.length <= this.last + RUN_OUT) this.bends.push(new Bend());

    for (let index = -RUN_OUT; index <= this.last; index++) {
      const real = clamp(index, 0, known - 1);
      const cell = snake.at(real);
      const bend = this.bends[index + RUN_OUT];
      bend.entry = board.eighths(snake.headingAt(real));
      bend.x = board.x(cell) + ACROSS[bend.entry] * (real - index);
      bend.y = board.y(cell) + DOWN[bend.entry] * (real - index);
      bend.entryLink = 'step';
      bend.entryReach = 0.5;
      bend.exit = bend.entry;
      if (index > -RUN_OUT) this.join(board, snake, index);
    }
  }

  /** Finds the place `behind` cells behind the head's, on the stretch of the cell `index`. */
  locate(behind: number, point: TrackPoint, index = Math.round(behind)): void {
    const bend = this.bend(index);
    const { entry, exit, turn } = bend;
    const share = 0.5 - (behind - index);
    const inX = ACROSS[entry] * bend.entryReach;
    const inY = DOWN[entry] * bend.entryReach;
    const outX = ACROSS[exit] * bend.exitReach;
    const outY = DOWN[exit] * bend.exitReach;
    const isLeaving = share > 0.5;
    let x = (isLeaving ? outX : inX) * (2 * share - 1);
    let y = (isLeaving ? outY : inY) * (2 * share - 1);
    point.angle = entry * EIGHTH;
    point.rightX = COSINES[entry];
    point.rightY = COSINES[(entry + 6) & 7];
    if (turn !== 0) {
      // A turn of more than a quarter has no room for an arc, and pivots on the middle of its cell.
      const roundness = Math.abs(turn) > 2 ? 0 : index === 1 ? this.neckRoundness : 1;
      const before = (1 - share) * (1 - share);
      const after = share * share;
      // A conic with this weight is an arc of a circle.
      const total = before + after + 2 * share * (1 - share) * (turn & 1 ? COS_SIXTEENTH : Math.SQRT1_2);
      x = lerp(x, (after * outX - before * inX) / total, roundness);
      y = lerp(y, (after * outY - before * inY) / total, roundness);
      point.angle += turn * EIGHTH * clamp(0.5 + (share - 0.5) / lerp(0.2, 1, roundness));
      point.rightX = Math.cos(point.angle);
      point.rightY = Math.sin(point.angle);
    }
    const lag = clamp(1 - (behind - 1) / LAGGING_CELLS);
    point.x = bend.x + x + this.lagX * lag;
    point.y = bend.y + y + this.lagY * lag;
    const isWarping = (isLeaving ? bend.exitLink : bend.entryLink) === 'warp';
    point.girth = isWarping ? Math.sqrt(clamp(2 - 4 * Math.abs(share - 0.5))) : 1;
  }

  /** Settles how the cell `index` leads to the one before it. */
  private join({ field }: Board, snake: Snake, index: number): void {
    const bend = this.bends[index + RUN_OUT];
    const ahead = this.bends[index + RUN_OUT - 1];
    const way = ahead.entry;
    const steps = Math.max(Math.abs(ahead.x - bend.x), Math.abs(ahead.y - bend.y));
    const isInLine = ahead.x - bend.x === ACROSS[way] * steps && ahead.y - bend.y === DOWN[way] * steps;
    let link: Link = 'step';
    let reach = steps / 2;
    if (!isInLine || steps !== 1) {
      const heading = snake.headingAt(index - 1);
      const entered = field.adjacent(snake.at(index), heading);
      if (field.warpAt(entered)) link = 'warp';
      else if (!isInLine || steps !== 2) link = 'wrap';
      // Into the middle of a warp; to the field's edge, or as far as a jump over it goes.
      if (link !== 'step') reach = link === 'warp' || entered !== snake.at(index - 1) ? 1 : 0.5;
    }
    bend.exit = way;
    bend.exitLink = link;
    ahead.entryLink = link;
    bend.exitReach = reach;
    ahead.entryReach = reach;
  }
}

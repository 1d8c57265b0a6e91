import type { Direction } from '../../engine/direction';
import type { Garden } from './garden';
import { PositionCodec } from './position-codec';

interface Snapshot {
  readonly step: number;
  readonly words: Uint16Array;
}

const LEAST_STEPS_APART = 64;

/**
 * A puzzle's steps, for undo, which plays them again from the last snapshot. Snapshots are at least as many steps apart
 * as one has words, so a step takes a few bytes in a garden of any size.
 */
export class History {
  readonly moves: Direction[] = [];
  private readonly snapshots: Snapshot[] = [];
  private readonly codec: PositionCodec;

  constructor(private readonly garden: Garden) {
    this.codec = new PositionCodec(garden.world);
  }

  /** Before the step is taken. */
  add(heading: Direction): void {
    const { codec, moves } = this;
    const last = this.snapshots.at(-1);
    if (!last || moves.length - last.step >= Math.max(LEAST_STEPS_APART, last.words.length)) {
      const words = new Uint16Array(codec.layoutSize + codec.snakeSize);
      codec.writeLayout(words, 0);
      codec.writeSnake(words, codec.layoutSize);
      this.snapshots.push({ step: moves.length, words });
    }
    moves.push(heading);
  }

  /** Returns false if there is no step to take back. */
  undo(): boolean {
    const { codec, garden, moves, snapshots } = this;
    if (!moves.pop()) return false;
    const { step, words } = snapshots[snapshots.length - 1];
    if (step === moves.length) snapshots.pop();
    codec.readLayout(words, 0);
    codec.readSnake(words, codec.layoutSize, words.length);
    for (const heading of moves.slice(step)) garden.move(heading);
    garden.world.events = [];
    return true;
  }
}

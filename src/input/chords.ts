import { type Direction, directionOf, isDiagonal, VECTORS } from '../engine/direction';

/** Two arrows this close together are one diagonal. */
export const CHORD_MS = 50;

/** `opens`: this arrow may yet be joined by a second. `completes`: this diagonal replaces the arrow that opened it. */
export type Chord = 'opens' | 'completes';

interface ArrowPress {
  readonly code: string;
  readonly direction: Direction;
  readonly time: number;
}

/** Makes diagonals from two arrows that are held together or pressed a moment apart. */
export class Chords {
  private held: ArrowPress[] = [];
  private latest: ArrowPress | null = null;

  press(code: string, direction: Direction, time: number): { direction: Direction; chord?: Chord } {
    if (isDiagonal(direction)) return { direction };
    const { dx, dy } = VECTORS[direction];
    const crosses = (other: ArrowPress): boolean =>
      VECTORS[other.direction].dx * dx + VECTORS[other.direction].dy * dy === 0;
    const recent =
      this.latest && time - this.latest.time <= CHORD_MS && crosses(this.latest) ? this.latest : null;
    const partner = recent ?? this.held.findLast(crosses);
    const press = { code, direction, time };
    this.held.push(press);
    this.latest = partner ? null : press;
    if (!partner) return { direction, chord: 'opens' };
    const other = VECTORS[partner.direction];
    return {
      direction: directionOf(dx + other.dx, dy + other.dy) ?? direction,
      chord: recent ? 'completes' : undefined,
    };
  }

  release(code: string): void {
    this.held = this.held.filter((press) => press.code !== code);
  }
}

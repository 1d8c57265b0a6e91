import type { Cell } from '../../engine/field';
import type { World } from '../../engine/world';
import type { BugHuntOptions } from './options';

export interface Own {
  /** Every cell of the field, to draw places from. */
  readonly cells: readonly Cell[];
  start: Cell;
  readonly rocks: Cell[];
  /** Steps in which the snake moved; a dazed one does not. */
  moves: number;
  /** Bugs, which a double score outruns. */
  eaten: number;
  evasions: number;
  health: number;
  /** For how many more moves a jump that was asked for is kept in hand. */
  jumpInHand: number;
  /** Cells of skin that the tail has still to leave behind. */
  looseSkin: number;
  powerUpAt: number;
}

export type Hunt = World<BugHuntOptions, Own>;

export type Power = 'slow' | 'ghost' | 'shrink' | 'double';

export function hasPower(world: Hunt, power: Power): boolean {
  return world.effects.some((effect) => effect.name === power);
}

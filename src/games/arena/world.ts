import type { Direction } from '../../engine/direction';
import type { Cell } from '../../engine/field';
import type { Player, Scene } from '../../engine/scene';
import type { Snake } from '../../engine/snake';
import type { World } from '../../engine/world';
import type { ArenaOptions } from './options';

export const START_LENGTH = 3;

export interface Start {
  /** Head first. */
  readonly body: readonly Cell[];
  readonly heading: Direction;
}

export interface Fertile {
  readonly revision: number;
  readonly cells: readonly Cell[];
  /** By cell, as in `Pockets`. */
  readonly room: Int32Array;
}

export interface Own {
  readonly starts: readonly Start[];
  /** The step after which this round began. */
  roundFrom: number;
  powerUpAt: number;
  /** In a feast: the seats that are out, soonest back first. */
  waiting: { readonly seat: number; readonly backAt: number }[];
  /** Where food may grow, until the ground changes. */
  fertile: Fertile | null;
}

export type ArenaWorld = World<ArenaOptions, Own> & { players: Player[] };

/** Every snake in Arena has one. */
export function seatOf(snake: Snake): number {
  return snake.seat as number;
}

export function areTeamMates({ teams }: Pick<ArenaOptions, 'teams'>, one: Snake, other: Snake): boolean {
  return teams && one !== other && one.team === other.team;
}

/** By where they are, so that whatever is drawn at random for them does not depend on their seats. */
export function inFieldOrder(snakes: Scene['snakes']): Snake[] {
  return snakes.toSorted((one, other) => one.head - other.head || one.at(1) - other.at(1));
}

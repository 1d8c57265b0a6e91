import type { Cell, Tile } from '../../engine/field';
import type { Scene } from '../../engine/scene';
import type { View } from '../view';

export interface Place {
  readonly x: number;
  readonly y: number;
}

/** Something that stands on the field or along its edges. `heads` are those of the players. */
export interface SceneryView extends View {
  update(scene: Readonly<Scene>, heads: readonly Place[]): void;
}

/** `bornAt` is when it sprouted, or `NEVER` if it was always there. */
export interface Site extends Place {
  readonly bornAt: number;
}

export interface TileSite extends Site {
  readonly cell: Cell;
  readonly tile: Tile;
}

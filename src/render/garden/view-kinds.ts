import type { PointData } from 'pixi.js';
import type { Cell, Tile } from '../../engine/field';
import type { Scene } from '../../engine/scene';
import type { View } from '../view';

/** Something that stands on the field or along its edges. `heads` are those of the players. */
export interface SceneryView extends View {
  update(scene: Readonly<Scene>, heads: readonly PointData[]): void;
}

/** `bornAt` is when it sprouted, or `NEVER` if it was always there. */
export interface Site extends PointData {
  readonly bornAt: number;
}

export interface TileSite extends Site {
  readonly cell: Cell;
  readonly tile: Tile;
}

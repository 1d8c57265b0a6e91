import type { PointData } from 'pixi.js';
import type { Cell, Tile } from '../../engine/field';
import type { Scene } from '../../engine/scene';
import { NEVER } from '../maths';
import { type ViewContext, ViewMap } from '../view';
import { numberWarps } from '../warps';
import { WARP_COLOURS } from './designs';
import { DoorView } from './door-view';
import { createPostView, hasPostView, TunnelView } from './edge-views';
import { FlowerView, MarkedView, StillTileView, WarpView, WaterView } from './tile-views';
import type { SceneryView, TileSite } from './view-kinds';

/** The tiles that are more than a still picture. */
const TILE_VIEWS: Partial<Record<Tile, new (context: ViewContext, site: TileSite) => SceneryView>> = {
  flower: FlowerView,
  water: WaterView,
  marked: MarkedView,
  gate: DoorView,
  exit: DoorView,
};

/** The views of whatever stands on the field or along its edges and is not painted into the ground. */
export class Scenery {
  /** The players' gate is the last in reading order. */
  homeGate: Cell | null = null;
  /** Keyed by what and where each is, so that a change of one tile leaves the rest alone. */
  private readonly views = new ViewMap<string, SceneryView>();
  private shown: SceneryView[] = [];

  constructor(private readonly context: ViewContext) {}

  updateField(isNewField: boolean): void {
    const { context } = this;
    const { board, appearance } = context;
    const { field, columns, rows } = board;
    const bornAt = isNewField || appearance.reducedMotion ? NEVER : context.time;
    const show = (key: string, create: () => SceneryView): void => {
      this.shown.push(this.views.keep(`${columns} ${rows} ${key}`, create));
    };
    this.shown = [];
    this.homeGate = null;
    for (const cell of board.standing()) {
      const tile = field.tile(cell);
      if (tile === 'gate' || tile === 'exit') this.homeGate = cell;
      show(
        `${tile} ${cell}`,
        () =>
          new (TILE_VIEWS[tile] ?? StillTileView)(context, {
            cell,
            tile,
            x: board.x(cell),
            y: board.y(cell),
            bornAt,
          }),
      );
    }
    for (const [warp, number] of numberWarps(field)) {
      const picture = `warp-${number % WARP_COLOURS.length}`;
      show(`${picture} ${warp.from} ${warp.size}`, () => new WarpView(context, warp, picture));
    }
    for (const outward of [0, 2, 4, 6])
      if (board.hasBand && board.edge(outward) === 'wrap')
        show(`tunnel ${outward}`, () => new TunnelView(context, outward));
    for (const post of [...board.posts(), ...board.deadlyCorners()])
      if (hasPostView(context, post))
        show(`${post.kind} ${post.x} ${post.y}`, () => createPostView(context, post));
    this.views.sweep();
  }

  update(scene: Readonly<Scene>, heads: readonly PointData[]): void {
    for (const view of this.shown) view.update(scene, heads);
  }
}

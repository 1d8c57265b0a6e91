import { CanvasSource, Sprite, Texture } from 'pixi.js';
import type { Tile } from '../engine/field';
import type { Board } from './board';
import { type Area, contains, grow, intersect, roundOut } from './camera';
import { contextOf, type Sheet } from './sheet';
import type { Style } from './style';
import { FIELD_THEMES } from './themes';

/** In cells: how far the paint of one cell may spread. */
const SPREAD = 2;
/** A field of up to this many pixels a side is painted whole, so that a camera can roam it without a repaint. */
const WHOLE_SIDE = 2400;
/** Of a larger field, this many times what the camera sees. */
const WINDOW_SHARE = 1.6;

/** The tiles that are painted into the ground. A bridge lies in its pond. */
const PAINTED: Partial<Record<Tile, number>> = { wall: 1, water: 2, bridge: 2 };

export interface GroundArt {
  readonly style: Style;
  readonly sheet: Sheet;
}

/**
 * Whatever never moves, painted on one canvas that lasts as long as the renderer. Painting is costly, so a changed
 * wall repaints only its surroundings, and of a field that is zoomed far in only the part round the camera is painted.
 */
export class GroundView {
  private readonly canvas = document.createElement('canvas');
  private readonly source = new CanvasSource({ resource: this.canvas, resolution: 1 });
  readonly sprite = new Sprite({
    label: 'ground',
    texture: new Texture({ source: this.source, dynamic: true }),
  });
  private painted: { area: Area; pixelsPerCell: number } | null = null;
  private board: Board | null = null;
  private revision = -1;
  private walls = new Uint8Array();

  constructor(
    private art: GroundArt,
    private readonly maxTextureSize: number,
  ) {}

  setArt(art: GroundArt): void {
    this.art = art;
    this.painted = null;
  }

  update(board: Board, visible: Area, pixelsPerCell: number): void {
    const changed = this.findChanges(board);
    const whole = grow(board.area, this.art.style.margin);
    const needed = intersect(visible, whole);
    const { painted } = this;
    if (!painted || !contains(painted.area, needed))
      this.paintAll(board, this.areaToPaint(needed, whole, pixelsPerCell), pixelsPerCell);
    else if (changed) {
      const patch = roundOut(grow(changed, SPREAD), painted.pixelsPerCell);
      this.paint(board, intersect(patch, painted.area), painted.pixelsPerCell);
      this.source.update();
    }
  }

  /** The cells round the walls and ponds that have come or gone. A field of another layout drops all that is painted. */
  private findChanges(board: Board): Area | null {
    const { field } = board;
    if (board === this.board && board.revision === this.revision) return null;
    if (board.layout !== this.board?.layout) {
      this.walls = new Uint8Array(field.size);
      this.painted = null;
    }
    this.board = board;
    this.revision = board.revision;
    let [left, top, right, bottom] = [board.columns, board.rows, 0, 0];
    for (let cell = 0; cell < field.size; cell++) {
      const wall = PAINTED[field.tile(cell)] ?? 0;
      if (wall === this.walls[cell]) continue;
      this.walls[cell] = wall;
      [left, right] = [Math.min(left, board.x(cell)), Math.max(right, board.x(cell))];
      [top, bottom] = [Math.min(top, board.y(cell)), Math.max(bottom, board.y(cell))];
    }
    return left <= right ? { left, top, right, bottom } : null;
  }

  private areaToPaint(needed: Area, whole: Area, pixelsPerCell: number): Area {
    const most = (this.maxTextureSize - 4) / pixelsPerCell;
    const spare = (seen: number, all: number): number =>
      all <= Math.min(most, WHOLE_SIDE / pixelsPerCell)
        ? all
        : Math.max(0, Math.min(most, seen * WINDOW_SHARE) - seen) / 2;
    const across = spare(needed.right - needed.left, whole.right - whole.left);
    const down = spare(needed.bottom - needed.top, whole.bottom - whole.top);
    // On whole pixels, so that the paint is shown as sharp as it was put on.
    return roundOut(intersect(grow(needed, across, down), whole), pixelsPerCell);
  }

  private paintAll(board: Board, area: Area, pixelsPerCell: number): void {
    const { canvas, sprite } = this;
    this.painted = { area: grow(area, 1e-6), pixelsPerCell };
    canvas.width = Math.max(1, Math.round((area.right - area.left) * pixelsPerCell));
    canvas.height = Math.max(1, Math.round((area.bottom - area.top) * pixelsPerCell));
    const [left, top] = [area.left, area.top].map((side) => Math.round(side * pixelsPerCell));
    contextOf(canvas).setTransform(pixelsPerCell, 0, 0, pixelsPerCell, -left, -top);
    this.paint(board, area, pixelsPerCell);
    this.source.update();
    sprite.position.set(area.left, area.top);
    sprite.scale.set(1 / pixelsPerCell);
  }

  private paint(board: Board, area: Area, pixelsPerCell: number): void {
    const { style, sheet } = this.art;
    if (area.left >= area.right || area.top >= area.bottom) return;
    const context = contextOf(this.canvas);
    context.save();
    context.beginPath();
    context.rect(area.left, area.top, area.right - area.left, area.bottom - area.top);
    context.clip();
    const cells = roundOut(grow(area, SPREAD));
    FIELD_THEMES[style.appearance.theme].paintGround(context, {
      ...style,
      pixelsPerCell,
      sheet,
      board,
      cells,
    });
    context.restore();
  }
}

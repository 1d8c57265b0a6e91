import type { Direction } from '../../engine/direction';
import type { GameEvent } from '../../engine/events';
import type { Snake } from '../../engine/snake';
import { Fallen } from '../fallen';
import { aimOf, ghostSnakes, seatLookOf } from '../frame';
import { keyOf } from '../item-state';
import { stamp } from '../sheet';
import type { Frame } from '../stage-api';
import type { FieldTheme, GroundPatch, Step, ThemeViews } from '../theme';
import { type ViewContext, ViewMap } from '../view';
import { middleOf, paintWarpTrails } from '../warps';
import { plainDesigns } from './designs';
import { angleOf, ItemView, isRetro, ScoreView, SnakeView, TileView } from './views';

const SCORE_MS = 700;

function paintGround(context: CanvasRenderingContext2D, patch: GroundPatch): void {
  const { board, palette, sheet, cells } = patch;
  const { field } = board;
  context.fillStyle = palette.background;
  context.fillRect(-2, -2, board.columns + 4, board.rows + 4);
  paintWarpTrails(context, patch);
  for (const cell of board.cellsIn(cells)) {
    const name = field.tile(cell) === 'wall' ? 'wall' : 'ground';
    if (name in sheet.frames) stamp(context, sheet, name, [board.x(cell), board.y(cell)]);
  }
  for (const warp of field.warps) stamp(context, sheet, 'warp', middleOf(board, warp), warp.size);
  for (const { x, y, kind, outward } of board.posts())
    stamp(context, sheet, `edge-${kind}`, [x, y], isRetro(patch) ? 1 : 0.75, angleOf(patch, outward));
}

class PlainViews implements ThemeViews {
  private readonly tiles = new ViewMap<string, TileView>();
  private shownTiles: TileView[] = [];
  private readonly items = new ViewMap<string, ItemView>();
  private readonly snakes = new ViewMap<number, SnakeView>();
  private readonly ghosts = new ViewMap<number, SnakeView>();
  private readonly fallen = new Fallen();
  private score: { view: ScoreView; until: number } | null = null;

  constructor(private readonly context: ViewContext) {}

  updateField(): void {
    const { context, tiles } = this;
    const { field, columns, rows } = context.board;
    this.shownTiles = context.board.standing().map((cell) => {
      const tile = field.tile(cell);
      return tiles.keep(`${columns} ${rows} ${tile} ${cell}`, () => new TileView(context, cell, tile));
    });
    tiles.sweep();
  }

  react(event: GameEvent, { time }: Step, { scene }: Frame): void {
    if (event.type === 'crash') this.fallen.add(event.snake, scene, time);
    if (!('points' in event) || event.points <= 0) return;
    this.score?.view.destroy();
    const view = new ScoreView(this.context, event.points, 'item' in event ? event.item.cell : event.cell);
    this.score = { view, until: time + SCORE_MS };
  }

  update(frame: Frame): void {
    const { context, items, snakes, ghosts } = this;
    const { scene } = frame;
    for (const tile of this.shownTiles) tile.update();
    for (const item of scene.items)
      items.keep(keyOf(item), () => new ItemView(context, item)).update(item, scene.step);
    items.sweep();
    for (const [ghost, snake] of ghostSnakes(frame))
      ghosts.keep(ghost.id, () => new SnakeView(context, snake, true)).update(snake, null);
    ghosts.sweep();
    const show = (snake: Snake, aim: Direction | null): void =>
      snakes
        .keep(snake.id, () => new SnakeView(context, snake, false))
        .update(snake, aim, seatLookOf(frame, snake, context.look));
    for (const snake of scene.snakes) show(snake, aimOf(frame, snake));
    this.fallen.update(scene, context.time, (snake, isOver) => {
      if (!isOver) show(snake, null);
      return !isOver;
    });
    snakes.sweep();

    if (this.score && context.time > this.score.until) {
      this.score.view.destroy();
      this.score = null;
    }
    if (this.score) context.busy = true;
  }
}

/** One picture to a cell and whole-cell steps: the retro and text themes. */
export const plain: FieldTheme = {
  designs: plainDesigns,
  paintGround,
  createViews: (context) => new PlainViews(context),
};

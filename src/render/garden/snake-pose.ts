import { VECTORS } from '../../engine/direction';
import type { Scene } from '../../engine/scene';
import type { Snake } from '../../engine/snake';
import type { Board } from '../board';
import { clamp, hump, lerp, NEVER } from '../maths';
import type { ViewContext } from '../view';
import { RUN_OUT, Track, TrackPoint } from './track';

/** How far the tip of the tail reaches past the middle of its cell. */
const TAIL_TIP = 0.48;
/** Even a snake of one cell shows this much behind its head. */
const SHORTEST_BODY = 1.15;
const BUMP_MS = 420;
const DIZZY_MS = 1500;
const SWALLOWED_MS = 420;
const LEAVING_MS = 700;
const BULGES = 6;
/** A corrected head glides to its place in this time, unless that is further than this. */
const CORRECTION = { ms: 110, mostCells: 4 } as const;
/** Behind this the body neither sways nor bulges, which keeps a long snake cheap. */
export const LIVELY_CELLS = 36;

const before = new TrackPoint();
const after = new TrackPoint();

/** What the picture remembers of one snake, and its pose in this frame. Places are on its track. */
export class SnakePose {
  /** As the latest frame had it. */
  snake!: Snake;
  readonly track = new Track();
  headAt = 0.5;
  tailAt = 0.5;
  /** Cells moved since it was first drawn, which drives its sway. */
  travelled = 0.5;
  /** How far a bump has pushed the head forwards. */
  lunge = 0.5;
  /** 1, or less while it is being swallowed. */
  size = 0.5;
  drawnAt = NEVER;
  bumpedAt = NEVER;
  ateAt = NEVER;
  hurtAt = NEVER;
  swallowedAt: number | null = null;
  /** How far behind the head each swallowed thing is. */
  readonly bulges = new Float64Array(BULGES);
  bulgeCount = 0;
  private readonly meals = new Float64Array(BULGES).fill(NEVER);
  private mealCount = 0;
  private msPerBulgeCell = 1;
  private leftAt: number | null = null;
  private moves = 0;
  private board: Board | null = null;
  private movedAt = -1;
  private length = 0;
  private head = -1;
  private correction = { x: 0, y: 0, at: NEVER };

  /** `time` is when the mouth closes on it. */
  swallow(time: number, stepMs: number): void {
    this.ateAt = time;
    this.meals[this.mealCount++ % BULGES] = time;
    this.msPerBulgeCell = clamp(stepMs * 1.15, 90, 200);
  }

  get isGone(): boolean {
    return this.size === 0 || this.tailAt <= -RUN_OUT || this.snake.length === 0;
  }

  /** Whether its head has just come through an edge of the field, or faces one. */
  isAtTunnel({ field }: Board): boolean {
    const { head, heading } = this.snake;
    const { dx, dy } = VECTORS[heading];
    return (
      this.track.bend(0).entryLink === 'wrap' || field.adjacent(head, heading) !== head + field.cell(dx, dy)
    );
  }

  update(context: ViewContext, snake: Snake, scene: Readonly<Scene>, progress: number): void {
    const { track } = this;
    const { board, time } = context;
    // A copy of the snake may have been corrected.
    const isCopy = snake !== this.snake;
    this.snake = snake;
    if (snake.length === 0) return;
    const moved = snake.movedAt - this.movedAt;
    const isCorrected =
      isCopy && board === this.board && moved >= 0 && moved < snake.length && snake.at(moved) !== this.head;
    if (isCorrected) track.locate(this.headAt, before);
    this.head = snake.head;
    if (isCopy || board !== this.board || snake.movedAt !== this.movedAt || snake.length !== this.length) {
      if (snake.movedAt !== this.movedAt) this.moves++;
      this.board = board;
      this.movedAt = snake.movedAt;
      this.length = snake.length;
      track.lay(board, snake);
    }
    const toGo = snake.movedAt === scene.step ? 1 - progress : 0;
    track.neckRoundness = clamp((1 - toGo) * 1.5);
    this.travelled = this.moves - toGo;
    this.headAt = toGo;
    const tail = snake.length - 1 + TAIL_TIP;
    this.tailAt = snake.entering ? tail + snake.owed + toGo : tail + (track.hasVacated ? toGo : 0);
    this.tailAt = Math.max(this.tailAt, this.headAt + SHORTEST_BODY);

    this.smoothCorrection(context, isCorrected);
    this.bump(context);
    this.digest(context);
    if (toGo === 0 && board.field.tile(snake.head) === 'exit') this.leave(context, scene.stepMs);
    else this.leftAt = null;
    this.size = this.swallowedAt === null ? 1 : 1 - clamp((time - this.swallowedAt) / SWALLOWED_MS);
    this.tailAt = lerp(this.headAt, this.tailAt, this.size);
    if (this.size > 0 && this.swallowedAt !== null) context.busy = true;
  }

  private smoothCorrection(context: ViewContext, isCorrected: boolean): void {
    const { track } = this;
    if (isCorrected) {
      track.lagX = track.lagY = 0;
      track.locate(this.headAt, after);
      const [x, y] = [before.x - after.x, before.y - after.y];
      const cells = Math.hypot(x, y);
      this.correction = { x, y, at: cells > 0 && cells <= CORRECTION.mostCells ? context.time : NEVER };
    }
    const left = (1 - clamp((context.time - this.correction.at) / CORRECTION.ms)) ** 2;
    track.lagX = this.correction.x * left;
    track.lagY = this.correction.y * left;
    if (left > 0) context.busy = true;
  }

  /** A quick lunge into the obstacle, and a slower recoil. */
  private bump(context: ViewContext): void {
    const since = context.time - this.bumpedAt;
    const share = context.appearance.reducedMotion ? 1 : since / BUMP_MS;
    this.lunge = 0.3 * hump(share * 4);
    this.headAt += 0.36 * hump((share - 0.25) / 0.75);
    if (since < DIZZY_MS) context.busy = true;
  }

  private digest(context: ViewContext): void {
    this.bulgeCount = 0;
    const end = Math.min(this.tailAt - this.headAt, LIVELY_CELLS);
    for (let meal = 0; meal < BULGES; meal++) {
      const behind = (context.time - this.meals[meal]) / this.msPerBulgeCell;
      if (behind > -1 && behind < end) this.bulges[this.bulgeCount++] = behind;
    }
    if (this.bulgeCount > 0) context.busy = true;
  }

  /** Out through the exit, gathering speed so that even a long snake is gone in time. */
  private leave(context: ViewContext, stepMs: number): void {
    this.leftAt ??= context.time;
    const since = context.time - this.leftAt;
    const slid = since / Math.max(stepMs, 80) + (since / LEAVING_MS) ** 2 * this.snake.length;
    this.headAt -= slid;
    this.tailAt -= slid;
    if (!this.isGone) context.busy = true;
  }
}

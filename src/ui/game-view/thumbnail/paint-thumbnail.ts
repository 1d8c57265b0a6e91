import type { Look } from '../../../engine/look';
import { isLoadError } from '../../../platform/load-error';
import { nextTask } from '../../../platform/next-task';
import { type Fit, fitField } from '../../../render/fit';
import type { Frame, Stage } from '../../../render/stage-api';
import { levelAppearance } from './level-look';

const CORNER_RADIUS = 6;
/** Smaller cells are drawn at this size and scaled down, or rows of hedges would shimmer. */
const LEAST_PIXELS_PER_CELL = 4;

/** What a thumbnail shows. Its frame is made only when it is painted. */
export interface Subject {
  readonly look: Look;
  frame(): Frame;
}

/** An object of its own, so that a request that has been replaced or cancelled can be told. */
interface Job {
  readonly subject: Subject;
}

/** Thumbnails share a stage of their own on Pixi's canvas renderer, so they need no WebGL context. */
let stage: Promise<Stage> | undefined;
const waiting = new Map<HTMLCanvasElement, Job>();
let isPainting = false;

async function paint(canvas: HTMLCanvasElement, job: Job): Promise<void> {
  stage ??= import('../../../render/stage').then(({ createStage }) => createStage({ webGl: false }));
  const source = await stage;
  const frame = job.subject.frame();
  const fitAt = (zoom: number): Fit =>
    fitField(frame.scene.field, canvas.clientWidth * zoom, canvas.clientHeight * zoom, { mayTurn: false });
  const fit = fitAt(1);
  const zoom = Math.max(1, LEAST_PIXELS_PER_CELL / (fit.cellSize * devicePixelRatio));
  await source.configure(job.subject.look, levelAppearance.peek(), fitAt(zoom));
  const context = canvas.getContext('2d');
  if (!context || waiting.get(canvas) !== job) return;
  waiting.delete(canvas);
  source.draw(frame);
  canvas.width = Math.round(fit.width * devicePixelRatio);
  canvas.height = Math.round(fit.height * devicePixelRatio);
  context.roundRect(0, 0, canvas.width, canvas.height, CORNER_RADIUS * devicePixelRatio);
  context.clip();
  context.imageSmoothingQuality = 'high';
  context.drawImage(source.canvas, 0, 0, canvas.width, canvas.height);
}

async function paintWaiting(): Promise<void> {
  isPainting = true;
  try {
    // A map's iterator also meets what is added meanwhile.
    for (const [canvas, job] of waiting) {
      await paint(canvas, job);
      // One to a task, so that the page still scrolls.
      await nextTask();
    }
  } catch (error) {
    if (!isLoadError(error)) throw error;
    // A screen does without its thumbnails until the next one is asked for.
    stage = undefined;
  } finally {
    isPainting = false;
  }
}

/** Paints the subject on the canvas, at the size that the page gives it, when its turn comes. */
export function requestThumbnail(canvas: HTMLCanvasElement, subject: Subject): void {
  waiting.delete(canvas);
  waiting.set(canvas, { subject });
  if (!isPainting) void paintWaiting();
}

export function cancelThumbnail(canvas: HTMLCanvasElement): void {
  waiting.delete(canvas);
}

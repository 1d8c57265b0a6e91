import {
  CanvasRenderer,
  Container,
  type CrossPlatformCanvasRenderingContext2D as Context,
  RenderContainer,
} from 'pixi.js';
import { clamp } from '../maths';
import { type Layer, SPRITE } from './layer';
import { type Ribbon, RUNG } from './ribbon';
import type { Output, Picture } from './screen';
import { CORNER } from './strip';

/** In cells: neighbouring pieces overlap by this much, or hairlines would show between them. */
const OVERLAP = 0.05;

/** Pixi's canvas renderer has no meshes, so each stretch between two rungs is drawn as a slanted picture. */
function drawRibbon(
  context: Context,
  { corners, size }: Ribbon,
  sheet: HTMLCanvasElement,
  world: DOMMatrix,
): void {
  context.globalAlpha = 1;
  const dx = (from: number, to: number): number => corners[to] - corners[from];
  const dy = (from: number, to: number): number => corners[to + 1] - corners[from + 1];
  const distance = (from: number, to: number): number => Math.hypot(dx(from, to), dy(from, to));
  for (let left = 0; left + RUNG < size; left += RUNG) {
    const right = left + CORNER;
    const nextLeft = left + RUNG;
    const nextRight = right + RUNG;
    const alongX = (dx(left, nextLeft) + dx(right, nextRight)) / 2;
    const alongY = (dy(left, nextLeft) + dy(right, nextRight)) / 2;
    const along = Math.hypot(alongX, alongY);
    if (along < 1e-4 || distance(left, right) === 0 || distance(nextLeft, nextRight) === 0) continue;
    // As long as its longer side, so that no wedge is left open on the outside of a bend.
    const length = Math.max(distance(left, nextLeft), distance(right, nextRight)) + OVERLAP;
    const top = corners[left + 3] * sheet.height;
    const height = corners[nextLeft + 3] * sheet.height - top;
    const reach = (length / along) * (height < 0 ? -1 : 1);
    context.setTransform(world);
    context.transform(
      (dx(left, right) + dx(nextLeft, nextRight)) / 2,
      (dy(left, right) + dy(nextLeft, nextRight)) / 2,
      alongX * reach,
      alongY * reach,
      (corners[left] + corners[right] + corners[nextLeft] + corners[nextRight]) / 4,
      (corners[left + 1] + corners[right + 1] + corners[nextLeft + 1] + corners[nextRight + 1]) / 4,
    );
    const start = corners[left + 2] * sheet.width;
    context.drawImage(sheet, start, top, corners[right + 2] * sheet.width - start, height, -0.5, -0.5, 1, 1);
  }
}

function drawLayer(
  context: Context,
  { corners, size }: Layer,
  sheet: HTMLCanvasElement,
  world: DOMMatrix,
): void {
  for (let at = 0; at < size; at += SPRITE) {
    const [x, y, u, v, alpha] = corners.subarray(at, at + CORNER);
    const right = at + 2 * CORNER;
    const below = at + 3 * CORNER;
    context.globalAlpha = clamp(alpha);
    context.setTransform(world);
    context.transform(
      corners[right] - x,
      corners[right + 1] - y,
      corners[below] - x,
      corners[below + 1] - y,
      x,
      y,
    );
    const width = (corners[right + 2] - u) * sheet.width;
    const height = (corners[below + 3] - v) * sheet.height;
    context.drawImage(sheet, u * sheet.width, v * sheet.height, width, height, 0, 0, 1, 1);
  }
}

export function withoutWebGl({ ground, sheet, under, ribbon, over }: Picture): Output {
  const renderer = new CanvasRenderer();
  let world = new DOMMatrix();
  const view = new RenderContainer(() => {
    const context = renderer.canvasContext.activeContext;
    context.save();
    context.resetTransform();
    context.drawImage(ground.canvas, 0, 0);
    drawLayer(context, under, sheet.canvas, world);
    drawRibbon(context, ribbon, sheet.canvas, world);
    drawLayer(context, over, sheet.canvas, world);
    context.restore();
  });
  const root = new Container({ children: [view] });
  return {
    renderer,
    show(scale, left, top) {
      world = new DOMMatrix([scale, 0, 0, scale, left, top]);
      renderer.render(root);
    },
  };
}

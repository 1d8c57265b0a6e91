import {
  CanvasRenderer,
  type Container,
  type CrossPlatformCanvasRenderingContext2D,
  RenderContainer,
  type Renderer,
} from 'pixi.js';
import { CORNER, type Ribbon, RUNG } from './ribbon';

/** In cells: neighbouring pieces overlap by this much, or hairlines would show between them. */
const OVERLAP = 0.05;

/** Pixi's canvas renderer has no meshes, so each stretch between two rungs is drawn as a slanted picture. */
function drawRibbon(
  { corners, size, texture }: Ribbon,
  context: CrossPlatformCanvasRenderingContext2D,
): void {
  const sheet = texture.source.resource as HTMLCanvasElement;
  const world = context.getTransform();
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

/** A renderer that needs no WebGL, and the view through which it shows the ribbon. */
export function withoutWebGl(ribbon: Ribbon): [Renderer, Container] {
  const renderer = new CanvasRenderer();
  const view: Container = new RenderContainer(() => {
    const { canvasContext } = renderer;
    canvasContext.activeContext.save();
    canvasContext.setContextTransform(view.worldTransform);
    drawRibbon(ribbon, canvasContext.activeContext);
    canvasContext.activeContext.restore();
  });
  return [renderer, view];
}

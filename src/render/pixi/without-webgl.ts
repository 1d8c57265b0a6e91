import {
  CanvasRenderer,
  type Container,
  type CrossPlatformCanvasRenderingContext2D,
  RenderContainer,
  type Renderer,
} from 'pixi.js';
import { type Ribbon, RUNG } from './ribbon';

/** In cells: neighbouring pieces overlap by this much, or hairlines would show between them. */
const OVERLAP = 0.05;

/** Pixi's canvas renderer has no meshes, so each stretch between two rungs is drawn as a slanted picture. */
function drawRibbon(
  { positions: at, uvs, size, texture }: Ribbon,
  context: CrossPlatformCanvasRenderingContext2D,
): void {
  const sheet = texture.source.resource as HTMLCanvasElement;
  const world = context.getTransform();
  for (let from = 0, to = RUNG; to < size; from = to, to += RUNG) {
    const isBreak = (rung: number): boolean => at[rung] === at[rung + 2] && at[rung + 1] === at[rung + 3];
    if (isBreak(from) || isBreak(to)) continue;
    const acrossX = (at[from + 2] - at[from] + at[to + 2] - at[to]) / 2;
    const acrossY = (at[from + 3] - at[from + 1] + at[to + 3] - at[to + 1]) / 2;
    // The longer side, so that no wedge is left open on the outside of a bend.
    const lengthAt = (side: number): number =>
      Math.hypot(at[to + side] - at[from + side], at[to + side + 1] - at[from + side + 1]);
    const side = lengthAt(0) > lengthAt(2) ? 0 : 2;
    const length = lengthAt(side);
    if (length < 1e-4) continue;
    const isUpward = uvs[to + 1] < uvs[from + 1];
    const reach = (1 + OVERLAP / length) * (isUpward ? -1 : 1);
    context.setTransform(world);
    context.transform(
      acrossX,
      acrossY,
      (at[to + side] - at[from + side]) * reach,
      (at[to + side + 1] - at[from + side + 1]) * reach,
      (at[from] + at[from + 2] + at[to] + at[to + 2]) / 4,
      (at[from + 1] + at[from + 3] + at[to + 1] + at[to + 3]) / 4,
    );
    const top = Math.min(uvs[from + 1], uvs[to + 1]) * sheet.height;
    const height = Math.max(1, Math.abs(uvs[to + 1] - uvs[from + 1]) * sheet.height);
    const width = (uvs[from + 2] - uvs[from]) * sheet.width;
    context.drawImage(sheet, uvs[from] * sheet.width, top, width, height, -0.5, -0.5, 1, 1);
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

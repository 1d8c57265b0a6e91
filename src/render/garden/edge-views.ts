import type { Sprite } from 'pixi.js';
import { ACROSS, DOWN, type Post } from '../board';
import { EIGHTH, NEVER } from '../maths';
import { place, View, type ViewContext } from '../view';
import { FlowerView } from './tile-views';
import type { SceneryView } from './view-kinds';

/** One of the arrows in the tunnel of a wrapping edge. */
class WrapArrowView extends View implements SceneryView {
  private readonly sprite: Sprite;

  constructor(
    context: ViewContext,
    private readonly post: Post,
  ) {
    super(context);
    this.sprite = this.addSprite(context.layers.tunnels, 'edge-wrap', 1);
    this.sprite.alpha = 0.85;
    place(this.sprite, post.x, post.y, 0.8, post.outward * EIGHTH);
  }

  update(): void {
    const { x, y, outward } = this.post;
    const drift = 0.07 * Math.sin(this.context.idle * 0.003 + (x + y) * 0.6);
    this.sprite.position.set(x + ACROSS[outward] * drift, y + DOWN[outward] * drift);
  }
}

class ReedView extends View implements SceneryView {
  private readonly sprite: Sprite;

  constructor(
    context: ViewContext,
    private readonly post: Post,
  ) {
    super(context);
    this.sprite = this.addSprite(context.layers.tiles, 'edge-reeds', post.y);
    place(this.sprite, post.x, post.y, 1.15);
  }

  update(): void {
    const { x, y } = this.post;
    this.sprite.rotation = 0.13 * Math.sin(this.context.idle * 0.002 + x * 0.7 + y * 0.9);
  }
}

/** The dark band along a wrapping edge. It lies above the snakes, which slide in beneath it. */
export class TunnelView extends View implements SceneryView {
  constructor(context: ViewContext, outward: number) {
    super(context);
    const { board, margin, pixelsPerCell, layers } = context;
    const depth = margin + 1 / pixelsPerCell;
    const x = board.columns / 2 + (ACROSS[outward] * (board.columns + depth)) / 2;
    const y = board.rows / 2 + (DOWN[outward] * (board.rows + depth)) / 2;
    const length = (outward % 4 === 0 ? board.columns : board.rows) + 2 * depth;
    place(this.addSprite(layers.tunnels, 'tunnel'), x, y, length, outward * EIGHTH, depth / length);
  }

  update(): void {}
}

/** Whether what stands at the post moves. Logs and brambles are painted into the ground. */
export function hasPostView({ look }: ViewContext, { kind }: Post): boolean {
  return kind === 'wrap' || (kind === 'deadly' && look.border !== 'thorns');
}

export function createPostView(context: ViewContext, post: Post): SceneryView {
  if (post.kind === 'wrap') return new WrapArrowView(context, post);
  if (context.look.border === 'reeds') return new ReedView(context, post);
  return new FlowerView(context, { x: post.x, y: post.y + 0.04, bornAt: NEVER }, 1.04);
}

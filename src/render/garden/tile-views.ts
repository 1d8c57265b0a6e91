import type { PointData, Sprite } from 'pixi.js';
import type { Warp } from '../../engine/field';
import type { Scene } from '../../engine/scene';
import { clamp, noise, pop } from '../maths';
import { tilePicture } from '../tile-picture';
import { place, View, type ViewContext } from '../view';
import { middleOf } from '../warps';
import type { SceneryView, Site, TileSite } from './view-kinds';

const SPROUT_MS = 380;
/** In cells. */
const SHYNESS = 2.2;

/** From nothing to 1, as it pops out of the ground. */
export function growth(context: ViewContext, { bornAt }: Site): number {
  const age = (context.time - bornAt) / SPROUT_MS;
  if (age >= 1) return 1;
  context.busy = true;
  return pop(0.1 + age);
}

/** Then an exit is only its way home, and must not beckon the player. */
export function isHatchlingHomeward({ snakes }: Readonly<Scene>): boolean {
  return snakes.some((snake) => snake.mood === 'hatchling');
}

/** A rock, a brick or anything else that is one picture and stands still. */
export class StillTileView extends View implements SceneryView {
  protected readonly sprite: Sprite;

  constructor(
    context: ViewContext,
    protected readonly site: TileSite,
  ) {
    super(context);
    const picture = site.tile === 'water' ? 'waves' : tilePicture(context.board, site.cell);
    this.sprite = this.addSprite(context.layers.tiles, picture, site.y);
  }

  update({ items }: Readonly<Scene>): void {
    const { context, site } = this;
    place(this.sprite, site.x, site.y, growth(context, site) * (1.06 + context.tiny * 0.2));
    // An item draws the lock that it lies under.
    if (site.tile.startsWith('lock-')) this.sprite.visible = !items.some(({ cell }) => cell === site.cell);
  }
}

/** It dances out of step with the others, and leans away from a passing head. A field may have hundreds. */
export class FlowerView extends View implements SceneryView {
  private readonly stem: Sprite;
  private readonly head: Sprite;
  private readonly tempo: number;
  private isGrown = false;

  constructor(
    context: ViewContext,
    private readonly site: Site,
    private readonly size = 1.22 + context.tiny * 0.2,
  ) {
    super(context);
    this.stem = this.addSprite(context.layers.tiles, 'flower-stem', site.y);
    this.head = this.addSprite(context.layers.tiles, 'flower-head', site.y);
    this.tempo = noise(site.x * 8 + site.y * 811);
  }

  update(_scene: Readonly<Scene>, heads: readonly PointData[]): void {
    const { context, site, tempo, stem, head } = this;
    const { x, y } = site;
    const swing = Math.sin(context.idle * (0.0034 + tempo * 0.0014) + tempo * 40);
    let lean = swing * 0.24;
    // It bobs twice to a swing.
    let shrink = (1 - 2 * swing * swing) * 0.025;
    for (let index = 0; index < heads.length; index++) {
      const dx = x - heads[index].x;
      const dy = y - heads[index].y;
      if (context.idle === 0 || dx * dx + dy * dy >= SHYNESS * SHYNESS) continue;
      const fright = 1 - Math.sqrt(dx * dx + dy * dy) / SHYNESS;
      lean += clamp(dx * 1.5, -1, 1) * fright * 0.75;
      shrink += clamp(dy * 1.5, -1, 1) * fright * 0.36;
    }
    const size = this.isGrown ? this.size : this.grow();
    stem.position.set(x + lean * 0.1 * size, y);
    stem.rotation = lean * 0.3;
    head.position.set(x + lean * 0.32 * size, y + shrink * size);
    head.rotation = lean;
  }

  /** Scales its sprites, which keep their size once it is grown, and returns that size. */
  private grow(): number {
    const { context, site } = this;
    const size = this.size * growth(context, site);
    this.isGrown = context.time - site.bornAt >= SPROUT_MS;
    for (const sprite of [this.stem, this.head]) place(sprite, site.x, site.y, size);
    return size;
  }
}

/** The waves on a pond, which itself is painted into the ground. */
export class WaterView extends StillTileView {
  override update(): void {
    const { x, y, cell } = this.site;
    const drift = Math.sin(this.context.idle * 0.0012 + noise(cell) * 6);
    place(this.sprite, x + drift * 0.07, y + (noise(cell, 1) - 0.5) * 0.16, 0.8);
  }
}

/** Ground that is about to become hedge: one striped band, which throbs. */
export class MarkedView extends StillTileView {
  override update(): void {
    const { context, site } = this;
    place(this.sprite, site.x, site.y, growth(context, site) * 1.02);
    this.sprite.alpha = 0.8 + 0.2 * Math.cos(context.idle * 0.007);
  }
}

export class WarpView extends View implements SceneryView {
  private readonly sprite: Sprite;

  constructor(context: ViewContext, warp: Warp, picture: string) {
    super(context);
    this.sprite = this.addSprite(context.layers.tiles, picture, -2);
    place(this.sprite, ...middleOf(context.board, warp), warp.size + 0.2);
  }

  update(): void {
    this.sprite.rotation = this.context.idle * -0.0016;
  }
}

import type { Sprite } from 'pixi.js';
import type { Item, Scene } from '../../engine/scene';
import { lockAt, pictureOf, timeLeft } from '../item-state';
import { clamp, hump, lerp, NEVER, noise, pop, TURN } from '../maths';
import type { Style } from '../style';
import { place, reveal, type SpriteList, View, type ViewContext } from '../view';
import {
  HOP_MS,
  ITEM_LOOKS,
  type ItemLook,
  type ItemMotion,
  type ItemPose,
  SQUASH_MS,
  sway,
} from './item-looks';

const POP_MS = 320;
const RING_MS = 650;
const RINGS = 2;
const PIPS = 12;

// Every item works on these in turn, so that a frame makes no rubbish.
const pose: ItemPose = {
  picture: '',
  overlay: null,
  x: 0,
  y: 0,
  size: 1,
  angle: 0,
  stretch: 1,
  lift: 0,
  alpha: 1,
};
const motion: ItemMotion = { beat: 0, travel: 1, sinceMove: 0, sinceBounce: 0, isRestless: false };

export function itemSize({ tiny }: Style): number {
  return 1.12 + tiny * 0.85;
}

/** Where an item stands across or down a field of that extent. One that outgrows its cell is kept off the edges. */
export function keptInside(style: Style, middle: number, extent: number): number {
  const half = Math.max(0.5, itemSize(style) * 0.44);
  return clamp(middle, half, extent - half);
}

/** A piece of food, an egg, a plum or a power-up. */
export class ItemView extends View {
  bouncedAt = NEVER;
  private readonly look: ItemLook;
  private readonly picture: string;
  private readonly seenAt: number;
  /** Whether it was seen to arrive, rather than being there when the picture began. */
  private readonly arrived: boolean;
  private movedInStep: number;
  private movedAt: number;
  private readonly sprite: Sprite;
  // Each of these is made when it is first needed.
  private glow?: Sprite;
  private ring?: Sprite;
  private shadow?: Sprite;
  private overlay?: Sprite;
  private lock?: Sprite;
  private pips?: SpriteList;

  constructor(
    context: ViewContext,
    private item: Item,
    scene: Readonly<Scene>,
  ) {
    super(context);
    const { time, isFirstFrame, appearance, layers } = context;
    this.look = ITEM_LOOKS[item.kind];
    this.picture = pictureOf(item);
    this.seenAt = time;
    this.arrived =
      !isFirstFrame && !appearance.reducedMotion && scene.phase !== 'ready' && item.bornAt === scene.step;
    this.movedInStep = item.movedAt;
    this.movedAt = this.arrived && this.look.leap ? time : NEVER;
    this.sprite = this.addSprite(layers.items, this.picture);
  }

  update(item: Item, scene: Readonly<Scene>, progress: number): void {
    this.item = item;
    const { context, look } = this;
    const { time, idle } = context;
    const left = timeLeft(item, scene.step);
    this.rest();
    if (look.isHazard) this.glide(scene, progress);
    else this.beckon(left);
    this.countDown(left);
    if (this.arrived && !look.leap) pose.size *= pop(0.08 + (time - this.seenAt) / POP_MS);

    motion.beat = idle === 0 ? 0 : idle + item.id * 777;
    motion.travel = this.travel();
    motion.sinceMove = time - this.movedAt;
    motion.sinceBounce = time - this.bouncedAt;
    motion.isRestless = left !== null;
    if (motion.sinceMove < HOP_MS + SQUASH_MS) context.busy = true;
    (look.animate ?? sway)(pose, motion);
    this.lockUp();
    this.showPose();
  }

  /** A lock kills, so it hangs in front, and the apple peeps over it. */
  private lockUp(): void {
    const { board, layers, textures } = this.context;
    const lock = lockAt(board.field, this.item.cell);
    if (this.lock) this.lock.visible = lock !== null;
    if (!lock) return;
    this.lock ??= this.addSprite(layers.air, lock);
    this.lock.texture = textures[lock];
    place(this.lock, pose.x, pose.y + pose.size * 0.08, pose.size * 0.88);
    pose.y -= pose.size * 0.16;
  }

  /** Starts the pose: on its cell, breathing. */
  private rest(): void {
    const { context, item } = this;
    const breath = context.idle === 0 ? 0 : Math.sin(context.idle * 0.0045 + item.id * 2);
    pose.picture = this.picture;
    pose.overlay = null;
    pose.x = context.board.x(item.cell);
    pose.y = context.board.y(item.cell);
    pose.size = itemSize(context) * (1 + breath * 0.04);
    pose.stretch = 1 + breath * 0.025;
    pose.angle = 0;
    pose.lift = 0;
    pose.alpha = 1;
  }

  private glide({ step }: Readonly<Scene>, progress: number): void {
    const { board, tiny } = this.context;
    const { from, movedAt } = this.item;
    pose.size *= 1 - tiny * 0.2;
    if (movedAt !== step || Math.abs(board.x(from) - pose.x) + Math.abs(board.y(from) - pose.y) > 2) return;
    pose.x = lerp(board.x(from), pose.x, progress);
    pose.y = lerp(board.y(from), pose.y, progress);
  }

  /** Leads the eye here, with a glow and with rings that close in on something new. */
  private beckon(left: number | null): void {
    const { context } = this;
    const { board, layers, textures, appearance } = context;
    pose.x = keptInside(context, pose.x, board.columns);
    pose.y = keptInside(context, pose.y, board.rows);

    // Without colour, a ring is what sets things to eat apart from things that kill.
    const isRinged = appearance.theme === 'mono' && left === null && !lockAt(board.field, this.item.cell);
    this.glow ??= this.addSprite(layers.shadows, 'glow');
    this.glow.texture = isRinged ? textures.ring : textures.glow;
    place(this.glow, pose.x, pose.y, pose.size * (isRinged ? 1.5 : 1.9));

    const age = context.time - this.seenAt;
    this.ring ??= this.addSprite(layers.shadows, 'ring');
    const isNew = this.item.bornAt >= 0 && age < RING_MS * RINGS;
    const share = appearance.reducedMotion ? 0.6 : (age % RING_MS) / RING_MS;
    reveal(this.ring, isNew, hump(share) * 0.75);
    if (!isNew) return;
    context.busy = true;
    place(this.ring, pose.x, pose.y, pose.size * lerp(2.6 + context.tiny, 1.15, share));
  }

  /** Dots round the item that go out one by one. */
  private countDown(left: number | null): void {
    if (left === null && !this.pips) return;
    const { layers, textures } = this.context;
    const lit = (left ?? 0) * PIPS;
    const radius = pose.size * 0.68;
    this.pips ??= this.addSpriteList(layers.shadows);
    this.pips.resize(Math.ceil(lit), textures.pip).forEach((pip, index) => {
      const angle = (index / PIPS) * TURN;
      const size = pose.size * 0.2 * clamp(lit - index, 0.5, 1);
      place(pip, pose.x - Math.sin(angle) * radius, pose.y - Math.cos(angle) * radius, size);
    });
  }

  /** Moves the pose along the item's latest hop or dash, and tells how far through it is. */
  private travel(): number {
    const { item } = this;
    const { board, time, appearance } = this.context;
    if (this.movedInStep !== item.movedAt && !appearance.reducedMotion && !this.look.isHazard)
      this.movedAt = time;
    this.movedInStep = item.movedAt;
    const share = clamp((time - this.movedAt) / (this.look.moveMs ?? HOP_MS));
    if (share === 1) return 1;
    // One that has never moved comes hopping in from somewhere near.
    const isNew = item.from === item.cell;
    const way = noise(item.id) * TURN;
    const dx = isNew ? Math.sin(way) * 3 : pose.x - board.x(item.from);
    const dy = isNew ? -Math.cos(way) * 3 : pose.y - board.y(item.from);
    pose.x -= dx * (1 - share);
    pose.y -= dy * (1 - share);
    pose.angle = Math.atan2(dx, -dy);
    if (isNew) pose.alpha = clamp(share * 4);
    return share;
  }

  private showPose(): void {
    const { sprite } = this;
    const { layers, textures } = this.context;
    const { x, y, size, angle, lift, alpha, overlay } = pose;
    const layer = lift > 0 || this.look.isHazard ? layers.air : layers.items;
    if (sprite.parent !== layer) layer.addChild(sprite);
    sprite.texture = textures[pose.picture];
    sprite.alpha = alpha;
    place(sprite, x, y - lift * size * 0.8, size * (1 + lift * 0.25), angle, pose.stretch);

    if (lift > 0) {
      this.shadow ??= this.addSprite(layers.shadows, 'shadow');
      this.shadow.alpha = alpha;
      place(this.shadow, x, y + 0.2, size * 0.8, 0, 0.6);
    }
    if (this.shadow) this.shadow.visible = lift > 0;
    if (overlay) {
      this.overlay ??= this.addSprite(layer, overlay);
      place(this.overlay, x, y, size, angle);
    }
    if (this.overlay) this.overlay.visible = overlay !== null;
  }
}

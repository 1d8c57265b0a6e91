import type { Texture } from 'pixi.js';
import type { Item, Scene } from '../../engine/scene';
import { pictureOf, timeLeft } from '../item-state';
import { clamp, hump, lerp, NEVER, noise, pop, TURN } from '../maths';
import type { Easel } from '../painter';

const POP_MS = 320;
const RING_MS = 650;
const RINGS = 2;
export const HOP_MS = 400;
const SQUASH_MS = 200;
const PIPS = 12;

/** What the picture remembers of an item. */
interface Memory {
  readonly picture: string;
  readonly seenAt: number;
  /** Whether it was seen to arrive, rather than being there when the picture began. */
  readonly arrived: boolean;
  movedAt: number;
  hoppedAt: number;
  bouncedAt: number;
}

/** An item as it is to be drawn in this frame. */
const pose = { x: 0.5, y: 0.5, size: 0.5, angle: 0.5, stretch: 0.5, lift: 0.5, alpha: 0.5 };

export function itemSize({ tiny }: Easel): number {
  return 1.12 + tiny * 0.85;
}

/** Where an item stands across or down a field of that extent. One that outgrows its cell is kept off the edges. */
export function keptInside(easel: Easel, place: number, extent: number): number {
  const half = Math.max(0.5, itemSize(easel) * 0.44);
  return clamp(place, half, extent - half);
}

/** Moves the pose along the item's latest hop or dash, and tells how far through it is. */
function travel({ board, time }: Easel, item: Item, memory: Memory): number {
  const share = clamp((time - memory.hoppedAt) / HOP_MS);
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

/** Sets the pose that is peculiar to the item's kind, and returns its picture. */
function animate(easel: Easel, item: Item, memory: Memory, isRestless: boolean): Texture {
  const { sprites, idle, time } = easel;
  const beat = idle === 0 ? 0 : idle + item.id * 777;
  switch (item.kind) {
    case 'frog': {
      const hop = travel(easel, item, memory);
      if (hop < 1) {
        pose.lift = hump(hop);
        return sprites['frog-leap'];
      }
      pose.stretch -= 0.25 * hump((time - memory.hoppedAt - HOP_MS) / SQUASH_MS);
      if (!isRestless) return sprites.frog;
      pose.lift = 0.25 * Math.abs(Math.sin(beat * 0.008));
      pose.angle = 0.3 * Math.sin(beat * 0.008);
      return sprites['frog-leap'];
    }
    case 'bug': {
      const isDashing = travel(easel, item, memory) < 1;
      const stir = isRestless ? 1 : Math.max(0, Math.sin(beat * 0.0021));
      if (!isDashing) {
        pose.angle = Math.sin(beat * 0.0009) * 1.4 + stir * 0.14 * Math.sin(beat * 0.017);
        pose.x += 0.07 * Math.sin(beat * 0.0017);
        pose.y += 0.07 * Math.sin(beat * 0.0023);
      }
      return (isDashing || stir > 0.2) && beat % 340 > 170 ? sprites['bug-step'] : sprites.bug;
    }
    case 'egg':
      pose.angle = Math.sin(beat * 0.016) * (isRestless ? 0.26 : 0.16 * hump((beat % 2200) / 800));
      break;
    case 'plum': {
      const squash = 0.35 * hump((time - memory.bouncedAt) / SQUASH_MS);
      pose.size *= (1 + squash) * (1 - easel.tiny * 0.2);
      pose.stretch = (1 - squash) / (1 + squash);
      pose.angle = 0.25 * Math.sin(beat * 0.004);
      break;
    }
    case 'butterfly':
      pose.lift = 0.14 + 0.1 * Math.sin(beat * 0.004);
      pose.angle = 0.25 * Math.sin(beat * 0.0023);
      return beat % 440 > 260 ? sprites['butterfly-folded'] : sprites.butterfly;
    default:
      pose.angle = 0.07 * Math.sin(beat * 0.0026);
  }
  return sprites[memory.picture];
}

/** Dots round the item that go out one by one. */
function drawCountdown({ under, sprites }: Easel, left: number): void {
  const radius = pose.size * 0.68;
  for (let pip = 0; pip < left * PIPS; pip++) {
    const angle = (pip / PIPS) * TURN;
    const size = pose.size * 0.2 * clamp(left * PIPS - pip, 0.5, 1);
    under.put(sprites.pip, pose.x - Math.sin(angle) * radius, pose.y - Math.cos(angle) * radius, size);
  }
}

/** Rings that close in on something new, to lead the eye there. */
function drawRing(easel: Easel, age: number): void {
  if (age >= RING_MS * RINGS) return;
  easel.busy = true;
  const share = easel.appearance.reducedMotion ? 0.6 : (age % RING_MS) / RING_MS;
  const size = pose.size * lerp(2.6 + easel.tiny, 1.15, share);
  easel.under.put(easel.sprites.ring, pose.x, pose.y, size, 0, hump(share) * 0.75);
}

/** Food, eggs, plums and power-ups. */
export class Items {
  private memories = new WeakMap<Item, Memory>();

  reset(): void {
    this.memories = new WeakMap();
  }

  bounce(item: Item, time: number): void {
    const memory = this.memories.get(item);
    if (memory) memory.bouncedAt = time;
  }

  draw(easel: Easel, scene: Readonly<Scene>, progress: number): void {
    const { board, time, sprites, under } = easel;
    const isStill = easel.appearance.reducedMotion;
    for (const item of scene.items) {
      const memory = this.recall(item, scene, time, isStill);
      const age = time - memory.seenAt;
      const left = timeLeft(item, scene.step);
      const breath = easel.idle === 0 ? 0 : Math.sin(easel.idle * 0.0045 + item.id * 2);
      pose.x = board.x(item.cell);
      pose.y = board.y(item.cell);
      pose.size = itemSize(easel) * (1 + breath * 0.04);
      pose.stretch = 1 + breath * 0.025;
      pose.angle = 0;
      pose.lift = 0;
      pose.alpha = 1;
      if (item.kind !== 'plum') {
        pose.x = keptInside(easel, pose.x, board.columns);
        pose.y = keptInside(easel, pose.y, board.rows);
        drawRing(easel, age);
        // Without colour, a ring is what sets things to eat apart from things that kill.
        if (easel.appearance.theme === 'mono' && left === null)
          under.put(sprites.ring, pose.x, pose.y, pose.size * 1.5);
        else under.put(sprites.glow, pose.x, pose.y, pose.size * 1.9);
      } else if (
        item.movedAt === scene.step &&
        Math.abs(board.x(item.from) - pose.x) + Math.abs(board.y(item.from) - pose.y) <= 2
      ) {
        pose.x = lerp(board.x(item.from), pose.x, progress);
        pose.y = lerp(board.y(item.from), pose.y, progress);
      }

      if (left !== null) drawCountdown(easel, left);
      if (memory.arrived && item.kind !== 'frog') pose.size *= pop(0.08 + age / POP_MS);
      if (time - memory.hoppedAt < HOP_MS + SQUASH_MS) easel.busy = true;

      const picture = animate(easel, item, memory, left !== null);
      const { x, y, size, angle, lift, alpha } = pose;
      if (lift > 0) under.put(sprites.shadow, x, y + 0.2, size * 0.8, 0, alpha, 0.6);
      const layer = lift > 0 || item.kind === 'plum' ? easel.over : under;
      layer.put(picture, x, y - lift * size * 0.8, size * (1 + lift * 0.25), angle, alpha, pose.stretch);
      if (item.kind === 'egg' && left !== null) layer.put(sprites['egg-crack'], x, y, size, angle);
    }
  }

  private recall(item: Item, scene: Readonly<Scene>, time: number, isStill: boolean): Memory {
    let memory = this.memories.get(item);
    if (!memory) {
      const arrived = !isStill && scene.phase !== 'ready' && item.bornAt === scene.step;
      const hoppedAt = arrived && item.kind === 'frog' ? time : NEVER;
      const { movedAt } = item;
      memory = { picture: pictureOf(item), seenAt: time, arrived, movedAt, hoppedAt, bouncedAt: NEVER };
      this.memories.set(item, memory);
    }
    if (memory.movedAt !== item.movedAt) {
      memory.movedAt = item.movedAt;
      if (!isStill && item.kind !== 'plum') memory.hoppedAt = time;
    }
    return memory;
  }
}

import type { ItemInfo } from '../../engine/events';
import { pictureOf } from '../item-state';
import { clamp, noise, TURN } from '../maths';
import type { ViewContext } from '../view';
import type { Crumb } from './crumbs';
import { HOP_MS, ITEM_LOOKS } from './item-looks';
import { itemSize, keptInside } from './item-view';
import type { Particles } from './particles';

const CONFETTI = ['star', 'crumb-red', 'crumb-blue', 'star', 'crumb-purple', 'crumb-green'];

/** The effects that can start at one place and time. */
export class Effects {
  private readonly zoom: number;
  private readonly isStill: boolean;

  constructor(
    private readonly context: ViewContext,
    private readonly particles: Particles,
    private readonly x: number,
    private readonly y: number,
    private readonly start: number,
    private readonly mayBurst: boolean,
  ) {
    this.zoom = 1 + context.tiny * 0.9;
    this.isStill = context.appearance.reducedMotion;
  }

  /** Pictures that fly apart. */
  burst(pictures: readonly string[], count: number, size: number, reach: number, life = 520): void {
    if (this.isStill || !this.mayBurst) return;
    const { x, y, start, zoom } = this;
    const seed = Math.round(start + x * 31 + y * 57);
    for (let piece = 0; piece < count; piece++) {
      const angle = ((piece + noise(seed, piece)) / count) * TURN;
      const distance = reach * zoom * (0.6 + noise(seed + 1, piece) * 0.6);
      this.particles.add({
        picture: pictures[piece % pictures.length],
        // They start round the face, not on it.
        x: x + Math.sin(angle) * 0.45 * zoom,
        y: y + Math.cos(angle) * 0.45 * zoom,
        start,
        life: life * (0.8 + noise(seed + 2, piece) * 0.4),
        size: size * zoom,
        endSize: size * zoom * 0.5,
        dx: Math.sin(angle) * distance,
        dy: Math.cos(angle) * distance,
        arc: distance * 0.3,
        angle,
        spin: angle - Math.PI,
      });
    }
  }

  crumbs(colours: readonly Crumb[], count = 9): void {
    this.burst(
      colours.map((colour) => `crumb-${colour}`),
      count,
      0.36,
      1.1,
    );
  }

  dust(): void {
    this.burst(['puff'], 6, 0.42, 0.6, 400);
  }

  stars(count = 6): void {
    this.burst(['star'], count, 0.5, 1.7, 650);
  }

  confetti(): void {
    this.burst(CONFETTI, 10, 0.6, 2, 700);
    this.burst(CONFETTI, 17, 0.7, 4, 800);
  }

  /** Under reduced motion the ring stands still and fades. */
  ring(reach: number, delay = 0): void {
    const endSize = reach * this.zoom;
    const size = this.isStill ? endSize : 0.6;
    this.particles.add({
      picture: 'halo',
      x: this.x,
      y: this.y,
      start: this.start + delay,
      life: 600,
      size,
      endSize,
    });
  }

  score(points: number): void {
    if (points <= 0) return;
    const { start, context } = this;
    const size = 0.85 * this.zoom;
    const digits = ['plus', ...String(points)];
    const width = digits.length * size * 0.56;
    const left = clamp(this.x - width / 2, 0, context.board.columns - width);
    const rise = this.isStill ? 0 : size * 1.1;
    // Near the top there is no room above, so it rises from below.
    const y = this.y > size * 2.6 ? this.y - size * 1.2 : this.y + size * 1.2 + rise;
    for (const [index, digit] of digits.entries()) {
      const x = left + ((index + 0.5) * width) / digits.length;
      this.particles.add({
        picture: `digit-${digit}`,
        x,
        y,
        start,
        life: 850,
        size,
        endSize: size,
        dy: -rise,
      });
    }
  }

  /** The item stays where it is until the mouth arrives. */
  eat(item: ItemInfo): void {
    const { start, context } = this;
    const x = keptInside(context, this.x, context.board.columns);
    const y = keptInside(context, this.y, context.board.rows);
    const size = itemSize(context);
    this.particles.add({
      picture: pictureOf(item),
      x,
      y,
      start: start - 30,
      life: 70,
      size,
      endSize: size / 3,
      waits: true,
    });
    this.crumbs(ITEM_LOOKS[item.kind].crumbs);
  }

  /** A crate slides in from where it stood, and sinks. */
  splash(fromX: number, fromY: number): void {
    const { x, y, start, particles } = this;
    if (!this.isStill && Math.abs(x - fromX) + Math.abs(y - fromY) === 1) {
      const slide = { x: fromX, y: fromY, dx: x - fromX, dy: y - fromY };
      particles.add({ picture: 'crate', ...slide, start, life: 260, size: 1.06, endSize: 0.8 });
    }
    particles.add({
      picture: 'ripple',
      x,
      y,
      start,
      life: 700,
      size: this.isStill ? 2.4 : 0.8,
      endSize: 2.4,
    });
    this.burst(['drop', 'crumb-blue'], 10, 0.4, 1.1);
  }

  /** Frogs hop off, butterflies fly, and the rest shrink away. */
  leave(item: ItemInfo): void {
    const { x, y, start } = this;
    const size = itemSize(this.context);
    const base = { picture: pictureOf(item), x, y, start, life: HOP_MS * 1.3, size, endSize: size };
    const angle = noise(item.id, 1) * TURN;
    const away = { dx: Math.sin(angle) * 3.5, dy: -Math.cos(angle) * 3.5, angle };
    const { leap, flies } = ITEM_LOOKS[item.kind];
    if (this.isStill) this.particles.add(base);
    else if (leap) this.particles.add({ ...base, ...away, picture: leap, arc: size });
    else if (flies) this.particles.add({ ...base, ...away, life: 800 });
    else this.particles.add({ ...base, life: 260, endSize: 0 });
  }
}

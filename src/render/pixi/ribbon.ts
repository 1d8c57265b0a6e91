import type { Texture } from 'pixi.js';

/** A corner is four numbers: x, y, and its place in the texture. A rung is two corners. */
export const CORNER = 4;
export const RUNG = 2 * CORNER;

/**
 * Bands of texture that bend and swell, such as a snake's body: one triangle strip for all of them, built rung by
 * rung. Between bands lie rungs of no width, which draw nothing.
 */
export class Ribbon {
  corners = new Float32Array(4096);
  /** Numbers written this frame. */
  size = 0;
  private isOpen = false;

  constructor(readonly texture: Texture) {}

  clear(): void {
    this.size = 0;
    this.isOpen = false;
  }

  /** A line across the band through `x`, `y`, reaching `dx`, `dy` to its right. `down` is the row of the picture, 0 to 1. */
  rung({ uvs }: Texture, x: number, y: number, dx: number, dy: number, down: number): void {
    this.reserve(2 * RUNG);
    const { corners } = this;
    const at = this.isOpen ? this.size : this.size + RUNG;
    corners[at] = x - dx;
    corners[at + 1] = y - dy;
    corners[at + 2] = uvs.x0;
    corners[at + 3] = uvs.y0 + (uvs.y2 - uvs.y0) * down;
    corners[at + 4] = x + dx;
    corners[at + 5] = y + dy;
    corners[at + 6] = uvs.x1;
    corners[at + 7] = corners[at + 3];
    if (!this.isOpen) this.pinch(this.size, at);
    this.isOpen = true;
    this.size = at + RUNG;
  }

  /** Ends the band. */
  cut(): void {
    if (!this.isOpen) return;
    this.reserve(RUNG);
    this.pinch(this.size, this.size - CORNER);
    this.size += RUNG;
    this.isOpen = false;
  }

  /** A whole square picture, for something that must lie between two bands. */
  square(picture: Texture, x: number, y: number, width: number, angle: number): void {
    const dx = (Math.cos(angle) * width) / 2;
    const dy = (Math.sin(angle) * width) / 2;
    this.rung(picture, x - dy, y + dx, dx, dy, 1);
    this.rung(picture, x + dy, y - dx, dx, dy, 0);
    this.cut();
  }

  /** Slips a shifted copy of everything since `start` beneath it. */
  shadow(start: number, { uvs }: Texture, dx: number, dy: number): void {
    const end = this.size;
    this.reserve(end - start);
    const corners = this.corners.copyWithin(end, start, end);
    this.size += end - start;
    const { x0, x1 } = uvs;
    const v = (uvs.y0 + uvs.y2) / 2;
    for (let at = start; at < end; at += CORNER) {
      corners[at] += dx;
      corners[at + 1] += dy;
      corners[at + 2] = at & CORNER ? x1 : x0;
      corners[at + 3] = v;
    }
  }

  /** Writes a rung of no width, on the corner at `from`. */
  private pinch(at: number, from: number): void {
    for (let index = 0; index < RUNG; index++)
      this.corners[at + index] = this.corners[from + (index % CORNER)];
  }

  private reserve(more: number): void {
    if (this.size + more <= this.corners.length) return;
    const { corners } = this;
    this.corners = new Float32Array(corners.length * 2);
    this.corners.set(corners);
  }
}

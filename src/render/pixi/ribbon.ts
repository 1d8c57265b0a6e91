import type { Texture } from 'pixi.js';
import { CORNER, Strip } from './strip';

/** A rung is two corners. */
export const RUNG = 2 * CORNER;

/**
 * Bands of texture that bend and swell, such as a snake's body, built rung by rung. Between bands lie rungs of no
 * width, which draw nothing.
 */
export class Ribbon extends Strip {
  private isOpen = false;

  override clear(): void {
    super.clear();
    this.isOpen = false;
  }

  /** A line across the band through `x`, `y`, reaching `dx`, `dy` to its right. `down` is the row of the picture, 0 to 1. */
  rung({ uvs }: Texture, x: number, y: number, dx: number, dy: number, down: number): void {
    if (!this.isOpen) this.pinch(x - dx, y - dy);
    this.isOpen = true;
    this.reserve(RUNG);
    const v = uvs.y0 + (uvs.y2 - uvs.y0) * down;
    this.add(x - dx, y - dy, uvs.x0, v, 1);
    this.add(x + dx, y + dy, uvs.x1, v, 1);
  }

  /** Ends the band. */
  cut(): void {
    const last = this.size - CORNER;
    if (this.isOpen) this.pinch(this.corners[last], this.corners[last + 1]);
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
      corners[at + 2] = at % RUNG === 0 ? x0 : x1;
      corners[at + 3] = v;
    }
  }

  /** Adds a rung of no width. */
  private pinch(x: number, y: number): void {
    this.reserve(RUNG);
    this.add(x, y, 0, 0, 0);
    this.add(x, y, 0, 0, 0);
  }
}

import type { Texture } from 'pixi.js';
import { CORNER, Strip } from './strip';

/** A sprite's corners are its top left twice, top right, bottom left, and bottom right twice. */
export const SPRITE = 6 * CORNER;

/** Sprites of one texture, drawn in the order in which they are put. */
export class Layer extends Strip {
  /** Centred on `x`, `y`. `stretch` multiplies its height. */
  put({ frame, uvs }: Texture, x: number, y: number, width = 1, angle = 0, alpha = 1, stretch = 1): void {
    const rightX = (Math.cos(angle) * width) / 2;
    const rightY = (Math.sin(angle) * width) / 2;
    const tallness = (stretch * frame.height) / frame.width;
    const downX = -rightY * tallness;
    const downY = rightX * tallness;
    this.reserve(SPRITE);
    for (let corner = 0; corner < 6; corner++) {
      const across = corner === 2 || corner > 3 ? 1 : -1;
      const down = corner > 2 ? 1 : -1;
      this.add(
        x + across * rightX + down * downX,
        y + across * rightY + down * downY,
        across > 0 ? uvs.x1 : uvs.x0,
        down > 0 ? uvs.y2 : uvs.y0,
        alpha,
      );
    }
  }
}

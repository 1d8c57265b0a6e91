/** A corner is five numbers: x, y, its place in the texture, and its opacity. */
export const CORNER = 5;

/** The corners of one triangle strip, listed anew each frame. Its parts are joined by triangles of no area. */
export class Strip {
  corners = new Float32Array(1024 * CORNER);
  /** Numbers written this frame. */
  size = 0;

  clear(): void {
    this.size = 0;
  }

  append({ corners, size }: Strip): void {
    this.reserve(size);
    this.corners.set(corners.subarray(0, size), this.size);
    this.size += size;
  }

  /** Adds a corner, for which there must be room. */
  protected add(x: number, y: number, u: number, v: number, alpha: number): void {
    const { corners, size } = this;
    corners[size] = x;
    corners[size + 1] = y;
    corners[size + 2] = u;
    corners[size + 3] = v;
    corners[size + 4] = alpha;
    this.size = size + CORNER;
  }

  protected reserve(more: number): void {
    if (this.size + more <= this.corners.length) return;
    const { corners } = this;
    this.corners = new Float32Array(2 * (this.size + more));
    this.corners.set(corners);
  }
}

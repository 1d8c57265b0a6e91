import { MeshGeometry } from 'pixi.js';

/** A rung is two vertices of two numbers. */
export const RUNG = 4;
const LEAST_SPARE_RUNGS = 16;

/** Two triangles between each two rungs. */
const CORNERS = [0, 1, 2, 1, 3, 2];

function ladderIndices(rungs: number): Uint32Array {
  const indices = new Uint32Array((rungs - 1) * CORNERS.length);
  for (let at = 0; at < indices.length; at++) indices[at] = 2 * Math.floor(at / 6) + CORNERS[at % 6];
  return indices;
}

/** The room to keep beyond that many numbers. Each new size of a geometry makes Pixi rebuild its batches. */
function spareFor(size: number): number {
  return Math.max(LEAST_SPARE_RUNGS, Math.floor(size / RUNG / 8)) * RUNG;
}

/**
 * The geometry of a band that bends and swells, such as a snake's body, laid rung by rung. Unlike a `MeshRope` it
 * can vary in width and be cut into pieces, between which lie rungs of no width.
 */
export class Ribbon {
  readonly geometry = new MeshGeometry({
    positions: new Float32Array(LEAST_SPARE_RUNGS * RUNG),
    indices: ladderIndices(LEAST_SPARE_RUNGS),
  });
  private positions = this.geometry.positions;
  private uvs = this.geometry.uvs;
  private size = 0;
  private isOpen = false;

  constructor() {
    // Batched with the sprites, any number of snakes take no draw call of their own.
    this.geometry.batchMode = 'batch';
  }

  /** A line across the band through `x`, `y`, reaching `dx`, `dy` to its right. `down` is the row of the picture, 0 to 1. */
  rung(x: number, y: number, dx: number, dy: number, down: number): void {
    if (!this.isOpen) this.add(x - dx, y - dy, 0, 0, down);
    this.isOpen = true;
    this.add(x, y, dx, dy, down);
  }

  /** Ends a piece. */
  cut(): void {
    if (this.isOpen) this.add(this.positions[this.size - 2], this.positions[this.size - 1], 0, 0, 0);
    this.isOpen = false;
  }

  /** Shows the rungs laid since the last time. */
  finish(): void {
    this.cut();
    const { geometry, size } = this;
    if (this.positions.length - size > 3 * spareFor(size)) this.resize();
    const { positions, uvs } = this;
    for (let at = Math.max(size, 2); at < positions.length; at++) positions[at] = positions[at - 2];
    if (positions.length !== geometry.positions.length)
      geometry.indices = ladderIndices(positions.length / RUNG);
    geometry.positions = positions;
    geometry.uvs = uvs;
    this.size = 0;
  }

  private add(x: number, y: number, dx: number, dy: number, down: number): void {
    if (this.size === this.positions.length) this.resize();
    const { positions, uvs, size } = this;
    positions[size] = x - dx;
    positions[size + 1] = y - dy;
    positions[size + 2] = x + dx;
    positions[size + 3] = y + dy;
    uvs[size + 1] = down;
    uvs[size + 2] = 1;
    uvs[size + 3] = down;
    this.size += RUNG;
  }

  private resize(): void {
    const length = this.size + spareFor(this.size);
    [this.positions, this.uvs] = [this.positions, this.uvs].map((old) => {
      const resized = new Float32Array(length);
      resized.set(old.subarray(0, this.size));
      return resized;
    });
  }
}

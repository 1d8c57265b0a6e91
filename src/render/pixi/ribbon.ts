import { Mesh, MeshGeometry, type Texture } from 'pixi.js';

/** A rung is two corners of two numbers each. */
export const RUNG = 4;

/**
 * Bands of texture that bend and swell, such as a snake's body: one triangle strip for all of them, built rung by
 * rung. Between bands lie rungs of no width, which draw nothing.
 */
export class Ribbon {
  readonly view: Mesh;
  positions = new Float32Array(1024);
  uvs = new Float32Array(1024);
  /** Numbers written this frame. */
  size = 0;
  private isOpen = false;
  private readonly geometry = new MeshGeometry({ topology: 'triangle-strip' });

  constructor(readonly texture: Texture) {
    this.geometry.batchMode = 'no-batch';
    this.view = new Mesh({ geometry: this.geometry, texture });
  }

  clear(): void {
    this.size = 0;
    this.isOpen = false;
  }

  /** A line across the band through `x`, `y`, reaching `dx`, `dy` to its right. `down` is the row of the picture, 0 to 1. */
  rung({ uvs }: Texture, x: number, y: number, dx: number, dy: number, down: number): void {
    const v = uvs.y0 + (uvs.y2 - uvs.y0) * down;
    if (!this.isOpen) this.write(x - dx, y - dy, x - dx, y - dy, uvs.x0, uvs.x1, v);
    this.isOpen = true;
    this.write(x - dx, y - dy, x + dx, y + dy, uvs.x0, uvs.x1, v);
  }

  /** Ends the band. */
  cut(): void {
    if (!this.isOpen) return;
    const x = this.positions[this.size - 2];
    const y = this.positions[this.size - 1];
    this.write(x, y, x, y, 0, 0, 0);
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
  shadow(start: number, { uvs: picture }: Texture, dx: number, dy: number): void {
    const end = this.size;
    this.reserve(end - start);
    const { positions, uvs } = this;
    positions.copyWithin(end, start, end);
    uvs.copyWithin(end, start, end);
    this.size += end - start;
    const v = (picture.y0 + picture.y2) / 2;
    for (let at = start; at < end; at += 2) {
      positions[at] += dx;
      positions[at + 1] += dy;
      uvs[at] = at % RUNG === 0 ? picture.x0 : picture.x1;
      uvs[at + 1] = v;
    }
  }

  /** Hands this frame's bands to Pixi. */
  flush(): void {
    const { geometry, positions, uvs, size } = this;
    this.view.visible = size > 0;
    if (size === 0) return;
    if (geometry.indices.length * 2 !== positions.length)
      geometry.indices = Uint32Array.from({ length: positions.length / 2 }, (_, index) => index);
    geometry.getBuffer('aPosition').setDataWithSize(positions, size, true);
    geometry.getBuffer('aUV').setDataWithSize(uvs, size, true);
    geometry.indexCount = size / 2;
  }

  private write(x0: number, y0: number, x1: number, y1: number, u0: number, u1: number, v: number): void {
    this.reserve(RUNG);
    const { positions, uvs, size } = this;
    positions[size] = x0;
    positions[size + 1] = y0;
    positions[size + 2] = x1;
    positions[size + 3] = y1;
    uvs[size] = u0;
    uvs[size + 1] = v;
    uvs[size + 2] = u1;
    uvs[size + 3] = v;
    this.size += RUNG;
  }

  private reserve(more: number): void {
    if (this.size + more <= this.positions.length) return;
    const { positions, uvs } = this;
    this.positions = new Float32Array(positions.length * 2);
    this.uvs = new Float32Array(positions.length * 2);
    this.positions.set(positions);
    this.uvs.set(uvs);
  }
}

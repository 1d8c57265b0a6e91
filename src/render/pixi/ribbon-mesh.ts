import { Buffer, BufferUsage, Geometry, GlProgram, Mesh, Shader } from 'pixi.js';
import { CORNER, type Ribbon } from './ribbon';

/** Pixi's own mesh shader wants two buffers and a handful of uniforms each frame; this needs one of each. */
const PROGRAM = {
  vertex: `attribute vec4 aCorner;
uniform vec4 uToScreen;
varying vec2 vPlace;
void main() {
  vPlace = aCorner.zw;
  gl_Position = vec4(aCorner.xy * uToScreen.xy + uToScreen.zw, 0.0, 1.0);
}`,
  fragment: `varying highp vec2 vPlace;
uniform sampler2D uTexture;
void main() { gl_FragColor = texture2D(uTexture, vPlace); }`,
};

/** Shows a ribbon with WebGL. */
export class RibbonMesh {
  readonly view: Mesh<Geometry, Shader>;
  /** The scale and the shift that carry cells to WebGL's coordinates. */
  private readonly toScreen = new Float32Array(4);
  private readonly buffer: Buffer;
  private readonly indices = new Buffer({ data: new Uint32Array(1), usage: BufferUsage.INDEX });

  constructor(private readonly ribbon: Ribbon) {
    const { corners, texture } = ribbon;
    this.buffer = new Buffer({ data: corners, usage: BufferUsage.VERTEX });
    const geometry = new Geometry({
      attributes: { aCorner: { buffer: this.buffer, format: 'float32x4' } },
      indexBuffer: this.indices,
      topology: 'triangle-strip',
    });
    const shader = new Shader({
      glProgram: new GlProgram(PROGRAM),
      resources: {
        uTexture: texture.source,
        view: { uToScreen: { value: this.toScreen, type: 'vec4<f32>' } },
      },
    });
    this.view = new Mesh({ geometry, shader, texture });
  }

  /** Hands this frame's bands to Pixi, for a canvas of that size. */
  flush(width: number, height: number): void {
    const { view, toScreen, indices } = this;
    const { corners, size } = this.ribbon;
    view.visible = size > 0;
    if (size === 0 || !view.parent) return;
    const { scale, position } = view.parent;
    toScreen[0] = (2 * scale.x) / width;
    toScreen[1] = (-2 * scale.y) / height;
    toScreen[2] = (2 * position.x) / width - 1;
    toScreen[3] = 1 - (2 * position.y) / height;
    if (indices.data.length * CORNER !== corners.length)
      indices.data = Uint32Array.from({ length: corners.length / CORNER }, (_, index) => index);
    this.buffer.setDataWithSize(corners, size, true);
    view.geometry.indexCount = size / CORNER;
  }
}

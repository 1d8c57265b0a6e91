import {
  Buffer,
  BufferUsage,
  Container,
  Geometry,
  GlProgram,
  Mesh,
  Shader,
  type Texture,
  WebGLRenderer,
} from 'pixi.js';
import { Layer } from './layer';
import type { Output, Picture } from './screen';
import { CORNER, Strip } from './strip';

/** Pixi's own mesh shader wants two buffers and a handful of uniforms each frame; this needs one of each. */
const PROGRAM = {
  vertex: `attribute vec4 aCorner;
attribute float aAlpha;
uniform vec4 uToScreen;
varying vec2 vPlace;
varying float vAlpha;
void main() {
  vPlace = aCorner.zw;
  vAlpha = clamp(aAlpha, 0.0, 1.0);
  gl_Position = vec4(aCorner.xy * uToScreen.xy + uToScreen.zw, 0.0, 1.0);
}`,
  fragment: `varying highp vec2 vPlace;
varying float vAlpha;
uniform sampler2D uTexture;
void main() { gl_FragColor = texture2D(uTexture, vPlace) * vAlpha; }`,
};

/** Shows a strip with one draw call. */
class StripMesh {
  readonly view: Mesh<Geometry, Shader>;
  /** The scale and the shift that carry the strip to WebGL's coordinates. */
  private readonly toScreen = new Float32Array(4);
  private readonly buffer = new Buffer({ data: new Float32Array(CORNER), usage: BufferUsage.VERTEX });
  private readonly indices = new Buffer({ data: new Uint32Array(1), usage: BufferUsage.INDEX });

  constructor(texture: Texture) {
    const { buffer } = this;
    const stride = CORNER * Float32Array.BYTES_PER_ELEMENT;
    const geometry = new Geometry({
      attributes: {
        aCorner: { buffer, format: 'float32x4', stride, offset: 0 },
        aAlpha: { buffer, format: 'float32', stride, offset: 4 * Float32Array.BYTES_PER_ELEMENT },
      },
      indexBuffer: this.indices,
      topology: 'triangle-strip',
    });
    const shader = new Shader({
      glProgram: GlProgram.from(PROGRAM),
      resources: {
        uTexture: texture.source,
        view: { uToScreen: { value: this.toScreen, type: 'vec4<f32>' } },
      },
    });
    this.view = new Mesh({ geometry, shader, texture });
  }

  /** The size of the strip's unit and the place of its origin, as shares of the canvas. */
  place(width: number, height: number, left: number, top: number): void {
    const { toScreen } = this;
    toScreen[0] = 2 * width;
    toScreen[1] = -2 * height;
    toScreen[2] = 2 * left - 1;
    toScreen[3] = 1 - 2 * top;
  }

  upload({ corners, size }: Strip): void {
    const { view, indices } = this;
    view.visible = size > 0;
    if (size === 0) return;
    if (indices.data.length * CORNER !== corners.length)
      indices.data = Uint32Array.from({ length: corners.length / CORNER }, (_, index) => index);
    this.buffer.setDataWithSize(corners, size, true);
    view.geometry.indexCount = size / CORNER;
  }
}

function groundMesh(texture: Texture): StripMesh {
  const whole = new Layer();
  whole.put(texture, 0.5, 0.5, 1, 0, 1, texture.width / texture.height);
  const mesh = new StripMesh(texture);
  mesh.place(1, 1, 0, 0);
  mesh.upload(whole);
  // It is opaque, and not blending it saves a software rasteriser much of its work.
  mesh.view.state.blend = false;
  return mesh;
}

/** Two draw calls and one upload: the ground, and then all three layers as one strip. */
export function withWebGl({ ground, sheet, under, ribbon, over }: Picture): Output {
  const renderer = new WebGLRenderer();
  const all = new Strip();
  const mesh = new StripMesh(sheet.texture);
  const root = new Container({ children: [groundMesh(ground.texture).view, mesh.view] });
  return {
    renderer,
    show(scale, left, top) {
      const { width, height } = ground.texture;
      all.clear();
      all.append(under);
      all.append(ribbon);
      all.append(over);
      mesh.place(scale / width, scale / height, left / width, top / height);
      mesh.upload(all);
      renderer.render(root);
    },
  };
}

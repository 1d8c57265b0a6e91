import {
  Buffer,
  BufferUsage,
  Geometry,
  GlProgram,
  Shader,
  State,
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

/** All that Pixi needs to draw a strip with one call. */
class DrawCall {
  readonly geometry: Geometry;
  readonly shader: Shader;
  readonly state = State.for2d();
  /** In corners. */
  size = 0;
  /** The scale and the shift that carry the strip to WebGL's coordinates. */
  private readonly toScreen = new Float32Array(4);
  private readonly buffer = new Buffer({ data: new Float32Array(CORNER), usage: BufferUsage.VERTEX });

  constructor(texture: Texture) {
    const { buffer } = this;
    const stride = CORNER * Float32Array.BYTES_PER_ELEMENT;
    this.geometry = new Geometry({
      attributes: {
        aCorner: { buffer, format: 'float32x4', stride, offset: 0 },
        aAlpha: { buffer, format: 'float32', stride, offset: 4 * Float32Array.BYTES_PER_ELEMENT },
      },
      topology: 'triangle-strip',
    });
    this.shader = new Shader({
      glProgram: GlProgram.from(PROGRAM),
      resources: {
        uTexture: texture.source,
        view: { uToScreen: { value: this.toScreen, type: 'vec4<f32>' } },
      },
    });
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
    this.size = size / CORNER;
    if (size > 0) this.buffer.setDataWithSize(corners, size, true);
  }
}

function groundCall(texture: Texture): DrawCall {
  const whole = new Layer();
  whole.put(texture, 0.5, 0.5, 1, 0, 1, texture.width / texture.height);
  const call = new DrawCall(texture);
  call.place(1, 1, 0, 0);
  call.upload(whole);
  // It is opaque, and not blending it saves a software rasteriser much of its work.
  call.state.blend = false;
  return call;
}

/** Two draw calls and one upload: the ground, and then all three layers as one strip. */
export function withWebGl({ ground, sheet, under, ribbon, over }: Picture): Output {
  const renderer = new WebGLRenderer();
  const all = new Strip();
  const backdrop = groundCall(ground.texture);
  const layers = new DrawCall(sheet.texture);
  return {
    renderer,
    show(scale, left, top) {
      const { width, height } = ground.texture;
      all.clear();
      all.append(under);
      all.append(ribbon);
      all.append(over);
      layers.place(scale / width, scale / height, left / width, top / height);
      layers.upload(all);
      // There is no scene graph for `renderer.render` to walk, and its empty passes cost time in every frame.
      renderer.renderTarget.renderStart({ target: renderer.view.renderTarget, clear: false });
      renderer.encoder.draw(backdrop);
      // To Pixi, a size of 0 means the whole buffer.
      if (layers.size > 0) renderer.encoder.draw(layers);
    },
  };
}

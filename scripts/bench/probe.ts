/** What the benchmark learns of a page, by wrapping the browser's own functions before the page starts. */
export interface Probe {
  /** Calls of `requestAnimationFrame` that have been answered. */
  frames: number;
  drawCalls: number;
  /** Made and not yet deleted. */
  textures: number;
  /** Skips the rasterising, which a software renderer takes far longer over than the script. */
  skipsDrawing: boolean;
  /** From now on the page gets a frame only from `giveFrame`. */
  holdFrames(): void;
  giveFrame(ms: number): void;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

/** Runs in the page, so it can use nothing from outside itself. */
export function installProbe(): void {
  let held: Map<number, FrameRequestCallback> | null = null;
  let now = 0;
  let lastId = 0;
  const probe: Probe = {
    frames: 0,
    drawCalls: 0,
    textures: 0,
    skipsDrawing: false,
    holdFrames() {
      held = new Map();
      window.cancelAnimationFrame = (id) => held?.delete(id);
    },
    giveFrame(ms) {
      now += ms;
      const due = held ?? [];
      held = new Map();
      for (const [, callback] of due) callback(now);
    },
  };
  window.probe = probe;

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    if (held) {
      held.set(++lastId, callback);
      return lastId;
    }
    return request((time) => {
      probe.frames++;
      callback(time);
    });
  };

  const gl = WebGL2RenderingContext.prototype;
  const { createTexture, deleteTexture } = gl;
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ] as const) {
    const draw = gl[name];
    gl[name] = function (this: WebGL2RenderingContext, ...args: unknown[]) {
      probe.drawCalls++;
      if (!probe.skipsDrawing) Reflect.apply(draw, this, args);
    };
  }
  gl.createTexture = function () {
    probe.textures++;
    return createTexture.call(this);
  };
  gl.deleteTexture = function (texture) {
    probe.textures--;
    deleteTexture.call(this, texture);
  };
}

import 'pixi.js/unsafe-eval';
import { type Renderer, Ticker } from 'pixi.js';
import { Layer } from './layer';
import { Ribbon } from './ribbon';
import { Surface } from './sprites';
import { withWebGl } from './with-webgl';

/** What a frame is made of: the ground, then from the sheet what lies on it, the bodies, and what is above them. */
export interface Picture {
  readonly ground: Surface;
  readonly sheet: Surface;
  readonly under: Layer;
  readonly ribbon: Ribbon;
  readonly over: Layer;
}

/** One way of getting a picture onto a canvas. */
export interface Output {
  readonly renderer: Renderer;
  /** The layers are measured in cells from the field's corner. These are the pixels of a cell and of that corner. */
  show(scale: number, left: number, top: number): void;
}

const OPTIONS = {
  skipExtensionImports: true,
  gcActive: false,
  width: 1,
  height: 1,
  depth: false,
  clearBeforeRender: false,
};

/** The canvas and its picture. */
export class Screen implements Picture {
  readonly ground = new Surface();
  readonly sheet = new Surface();
  readonly under = new Layer();
  readonly ribbon = new Ribbon();
  readonly over = new Layer();
  private output!: Output;

  get canvas(): HTMLCanvasElement {
    return this.output.renderer.canvas;
  }

  async start(): Promise<void> {
    // Pixi would otherwise ask for every frame, for ever, to run a garbage collector that has nothing to find here.
    Ticker.system.autoStart = false;
    try {
      this.output = withWebGl(this);
      await this.output.renderer.init(OPTIONS);
    } catch {
      this.output = (await import('./without-webgl')).withoutWebGl(this);
      await this.output.renderer.init(OPTIONS);
    }
  }

  resize(width: number, height: number): void {
    this.output.renderer.resize(width, height, 1);
  }

  /** Shows what has been put on the layers since the last time. */
  present(scale: number, left: number, top: number): void {
    this.output.show(scale, left, top);
    this.under.clear();
    this.ribbon.clear();
    this.over.clear();
  }
}

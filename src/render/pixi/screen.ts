import 'pixi.js/unsafe-eval';
import {
  Container,
  Particle,
  ParticleContainer,
  ParticleShader,
  type Renderer,
  Ticker,
  WebGLRenderer,
} from 'pixi.js';
import { Layer } from './layer';
import { Ribbon } from './ribbon';
import { RibbonMesh } from './ribbon-mesh';
import { Surface } from './sprites';

/** The canvas and its four draw calls: the ground, what lies on it, the bodies, and what is above them. */
export class Screen {
  readonly ground = new Surface();
  readonly sheet = new Surface();
  readonly under = new Layer(this.sheet.texture);
  readonly ribbon = new Ribbon(this.sheet.texture);
  readonly over = new Layer(this.sheet.texture);
  /** Everything is measured in cells from the field's corner; this carries it to pixels. */
  readonly world = new Container();
  private readonly backdrop = new ParticleContainer({
    particles: [new Particle(this.ground.texture)],
    dynamicProperties: { position: false },
  });
  private mesh: RibbonMesh | null = null;
  private readonly root = new Container();
  private renderer!: Renderer;

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  async start(): Promise<void> {
    // Pixi would otherwise ask for every frame, for ever, to run a garbage collector that has nothing to find here.
    Ticker.system.autoStart = false;
    const options = {
      skipExtensionImports: true,
      gcActive: false,
      width: 1,
      height: 1,
      depth: false,
      clearBeforeRender: false,
    };
    let bodies: Container;
    try {
      this.renderer = new WebGLRenderer();
      await this.renderer.init(options);
      // The ground is opaque, and not blending it saves a software rasteriser much of its work.
      this.backdrop.blendMode = 'none';
      this.backdrop.shader = new ParticleShader();
      this.mesh = new RibbonMesh(this.ribbon);
      bodies = this.mesh.view;
    } catch {
      [this.renderer, bodies] = (await import('./without-webgl')).withoutWebGl(this.ribbon);
      await this.renderer.init(options);
    }
    this.world.addChild(this.under.view, bodies, this.over.view);
    this.ground.texture.source.on('resize', () => this.backdrop.update());
    this.root.addChild(this.backdrop, this.world);
  }

  resize(width: number, height: number): void {
    this.renderer.resize(width, height, 1);
  }

  /** Shows what has been put on the layers since the last time. */
  present(): void {
    const { width, height } = this.ground.texture;

    this.under.flush();
    this.mesh?.flush(width, height);
    this.over.flush();
    this.renderer.render(this.root);
    this.ribbon.clear();
  }
}

import 'pixi.js/unsafe-eval';
import { type Renderer, Ticker, WebGLRenderer } from 'pixi.js';

/** How long a lost context has to come back, while the page shows, before the canvas renderer takes over. */
const RESTORE_WAIT_MS = 3000;
/** Safari refuses a canvas of more pixels than this squared. */
const MOST_CANVAS_SIDE = 4096;

/**
 * The sprites' shader chooses among this many textures for every pixel. The field has two, and at the usual 32 a
 * frame costs twice as much where WebGL runs in software.
 */
const TEXTURES_PER_BATCH = 4;

const OPTIONS = {
  skipExtensionImports: true,
  // Whatever is no longer shown is destroyed there and then.
  gcActive: false,
  width: 1,
  height: 1,
  depth: false,
  backgroundAlpha: 0,
};

export interface GraphicsDeviceHandlers {
  /** The renderer is about to be destroyed. */
  onLost(): void;
  /** There is a new renderer. */
  onRestored(): void;
}

/** The canvas and its renderer: WebGL for as long as that works, and Pixi's canvas renderer otherwise. */
export class GraphicsDevice {
  canvas = document.createElement('canvas');
  /** Null from the loss of a context until there is another way to draw. */
  renderer: Renderer | null = null;
  maxTextureSize = MOST_CANVAS_SIDE;
  private gl: WebGLRenderingContext | null = null;
  private readonly listening = new AbortController();
  private timer = 0;

  constructor(private readonly handlers: GraphicsDeviceHandlers) {}

  get hasMeshes(): boolean {
    return this.gl !== null;
  }

  /** A context is lost some time before its event says so. */
  get isLost(): boolean {
    return this.renderer === null || this.gl?.isContextLost() === true;
  }

  async start(wantsWebGl: boolean): Promise<void> {
    // Pixi's scheduler would otherwise ask for every frame, for ever.
    Ticker.system.autoStart = false;
    const { signal } = this.listening;
    this.canvas.addEventListener('webglcontextlost', (event) => this.lose(event), { signal });
    this.canvas.addEventListener('webglcontextrestored', () => void this.restore(), { signal });
    // A phone takes the context from a page in the background, and gives it back when the page shows.
    document.addEventListener('visibilitychange', () => this.gl?.isContextLost() && this.awaitRestore(), {
      signal,
    });
    if (!wantsWebGl || !(await this.startWebGl())) await this.startCanvas();
  }

  private async startWebGl(): Promise<boolean> {
    const renderer = new WebGLRenderer();
    try {
      await renderer.init({ ...OPTIONS, canvas: this.canvas });
    } catch {
      return false;
    }
    const { gl, limits } = renderer;
    limits.maxBatchableTextures = Math.min(limits.maxBatchableTextures, TEXTURES_PER_BATCH);
    this.renderer = renderer;
    this.gl = gl;
    this.maxTextureSize = Math.min(
      gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? MOST_CANVAS_SIDE,
      2 * MOST_CANVAS_SIDE,
    );
    return true;
  }

  private async startCanvas(): Promise<void> {
    this.listening.abort();
    const { CanvasRenderer } = await import('./canvas-renderer');
    // A canvas keeps the kind of context that it was first asked for, so a copy takes its place.
    const canvas = this.canvas.cloneNode() as HTMLCanvasElement;
    const renderer = new CanvasRenderer();
    await renderer.init({ ...OPTIONS, canvas });
    this.canvas.replaceWith(canvas);
    this.canvas = canvas;
    this.renderer = renderer;
    this.gl = null;
    this.maxTextureSize = MOST_CANVAS_SIDE;
  }

  /** The renderer is not left to restore itself: it throws from its listener if the context goes again meanwhile. */
  private lose(event: Event): void {
    // This asks the browser to bring the context back.
    event.preventDefault();
    const { renderer } = this;
    this.renderer = null;
    this.handlers.onLost();
    renderer?.destroy();
    this.awaitRestore();
  }

  private awaitRestore(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(async () => {
      if (document.hidden) return;
      await this.startCanvas();
      this.handlers.onRestored();
    }, RESTORE_WAIT_MS);
  }

  private async restore(): Promise<void> {
    // It may have gone again already, and then says so once more.
    if (this.gl?.isContextLost() || !(await this.startWebGl()) || this.isLost) return;
    clearTimeout(this.timer);
    this.handlers.onRestored();
  }
}

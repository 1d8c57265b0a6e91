import { Container, type Spritesheet } from 'pixi.js';
import type { GameEvent } from '../engine/events';
import type { Look } from '../engine/look';
import { nextTask } from '../platform/next-task';
import type { Appearance } from '../storage/appearance';
import { type Camera, visibleArea } from './camera';
import { FieldScene } from './field-scene';
import type { Fit } from './fit';
import { GraphicsDevice } from './graphics-device';
import { GroundView } from './ground-view';
import { loadAtlas } from './load-atlas';
import type { Sheet } from './sheet';
import { createSpritesheet, drawSheet, sheetKeyOf } from './spritesheet';
import type { Frame, Stage } from './stage-api';
import { type Style, styleOf } from './style';

/** Everything that belongs to one renderer and one configuration. */
interface Shown {
  readonly style: Style;
  readonly fit: Fit;
  readonly sheet: Sheet;
  readonly spritesheet: Spritesheet;
  scene: FieldScene;
}

function watchPixelRatio(listener: () => void): void {
  const onChange = (): void => {
    watchPixelRatio(listener);
    listener();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
}

/** Building a screen, drawing its sheet and its first frame would together hold the page up, so each gets a task. */
async function drawSheetApart(style: Style, maxTextureSize: number): Promise<Sheet> {
  const [atlas] = await Promise.all([loadAtlas(), nextTask()]);
  const sheet = await drawSheet(atlas, style, maxTextureSize);
  await nextTask();
  return sheet;
}

class PixiStage implements Stage {
  readonly device = new GraphicsDevice({ onLost: () => this.lose(), onRestored: () => void this.rebuild() });
  isLost = false;
  /** The ground and the field's scene, measured in cells. Its transform is the camera. */
  private root = new Container({ label: 'camera' });
  private ground: GroundView | null = null;
  private shown: Shown | null = null;
  private pixelRatio = devicePixelRatio;
  private request: Parameters<Stage['configure']> | null = null;
  private latestBuild: Promise<void> = Promise.resolve();
  private latestSheet: { key: string; drawing: Promise<Sheet> } | null = null;
  private readonly listeners = new Set<() => void>();

  constructor() {
    watchPixelRatio(() => this.followPixelRatio());
  }

  get canvas(): HTMLCanvasElement {
    return this.device.canvas;
  }

  configure(look: Look, appearance: Appearance, fit: Fit): Promise<void> {
    this.request = [look, appearance, fit];
    const { maxTextureSize } = this.device;
    this.pixelRatio = devicePixelRatio;
    const style = styleOf(look, appearance, fit, { pixelRatio: this.pixelRatio, maxTextureSize });
    const key = sheetKeyOf(style, maxTextureSize);
    if (this.latestSheet?.key !== key)
      this.latestSheet = {
        key,
        drawing: drawSheetApart(style, maxTextureSize),
      };
    const build: Promise<void> = this.latestSheet.drawing.then((sheet) =>
      build === this.latestBuild ? this.show(style, fit, sheet) : this.latestBuild,
    );
    this.latestBuild = build;
    return build;
  }

  react(events: readonly GameEvent[], time: number, stepMs: number): void {
    if (events.length > 0) this.shown?.scene.react({ events, time, stepMs });
  }

  draw(frame: Frame, camera?: Camera): boolean {
    const { shown, root, ground, device } = this;
    if (!shown || !ground || device.isLost) return false;
    const { style, fit, scene } = shown;
    this.followPixelRatio();
    const isBusy = scene.update(frame);

    const view = camera ?? { cellSize: fit.cellSize, left: fit.margin, top: fit.margin };
    const ratio = style.pixelsPerCell / fit.cellSize;
    root.scale.set(view.cellSize * ratio);
    root.position.set(Math.round(view.left * ratio), Math.round(view.top * ratio));
    ground.update(scene.board, visibleArea(view, fit), root.scale.x);
    try {
      // The ground covers the whole canvas, unless a camera looks past it.
      device.renderer?.render({ container: root, clear: camera !== undefined });
    } catch (error) {
      // A context that goes in the middle of a frame is about to say so.
      if (!device.isLost) throw error;
    }
    return isBusy;
  }

  reset(): void {
    const { shown } = this;
    if (!shown) return;
    shown.scene.destroy();
    shown.scene = this.addScene(shown.style, shown.spritesheet);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private show(style: Style, fit: Fit, sheet: Sheet): void {
    const { device, canvas, shown } = this;
    canvas.style.width = `${fit.width}px`;
    canvas.style.height = `${fit.height}px`;
    canvas.style.imageRendering = style.appearance.theme === 'retro' ? 'pixelated' : '';
    if (device.isLost) return;
    const hasSheet = shown?.sheet === sheet;
    if (hasSheet && shown.style.pixelsPerCell === style.pixelsPerCell && isSameFit(shown.fit, fit)) return;

    this.release({ keepsSpritesheet: hasSheet });
    const pixels = (length: number): number =>
      Math.max(1, Math.round((length / fit.cellSize) * style.pixelsPerCell));
    device.renderer?.resize(pixels(fit.width), pixels(fit.height));
    const spritesheet = hasSheet ? shown.spritesheet : createSpritesheet(sheet, style);
    this.ground ??= new GroundView({ style, sheet }, device.maxTextureSize);
    this.ground.setArt({ style, sheet });
    this.root.addChild(this.ground.sprite);
    this.shown = { style, fit, sheet, spritesheet, scene: this.addScene(style, spritesheet) };
  }

  private addScene(style: Style, { textures }: Spritesheet): FieldScene {
    const scene = new FieldScene(style, textures, this.device.hasMeshes);
    this.root.addChild(scene.container);
    return scene;
  }

  private release({ keepsSpritesheet }: { keepsSpritesheet: boolean }): void {
    this.shown?.scene.destroy();
    if (!keepsSpritesheet) this.shown?.spritesheet.destroy(true);
    this.shown = null;
  }

  private lose(): void {
    this.release({ keepsSpritesheet: false });
    this.root.destroy({ children: true });
    this.ground = null;
    this.root = new Container({ label: 'camera' });
    this.isLost = true;
    this.notify();
  }

  /** Also checked in each frame, since not every browser reports every change. */
  private followPixelRatio(): void {
    if (this.pixelRatio !== devicePixelRatio) void this.rebuild();
  }

  /** Builds the same picture for a new renderer or pixel ratio. */
  private async rebuild(): Promise<void> {
    if (this.request) await this.configure(...this.request);
    if (this.device.isLost) return;
    this.isLost = false;
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}

function isSameFit(one: Fit, other: Fit): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A browser allows only a few WebGL contexts, so make one stage with `webGl` and use it on every screen. */
export async function createStage({ webGl } = { webGl: true }): Promise<Stage> {
  const stage = new PixiStage();
  await Promise.all([loadAtlas(), stage.device.start(webGl)]);
  return stage;
}

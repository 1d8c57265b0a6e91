import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { contextOf, type Sheet } from '../sheet';

/** Each picture of the sheet, by name. */
export type Sprites = Readonly<Record<string, Texture>>;

/** One texture on the graphics card, drawn over again and again rather than replaced, so that nothing can leak. */
export class Surface {
  private readonly source = new CanvasSource({ width: 1, height: 1, resolution: 1 });
  readonly texture = new Texture({ source: this.source });
  private readonly pictures = new Map<string, Texture>();

  get canvas(): HTMLCanvasElement {
    return this.source.resource as HTMLCanvasElement;
  }

  /** `paint` is given a blank canvas of that size. */
  repaint(width: number, height: number, paint: (context: CanvasRenderingContext2D) => void): void {
    const { canvas } = this;
    const context = contextOf(canvas);
    canvas.width = width;
    canvas.height = height;
    paint(context);
    this.source.update();
  }

  load({ canvas, slots }: Sheet): Sprites {
    this.repaint(canvas.width, canvas.height, (context) => context.drawImage(canvas, 0, 0));
    const sprites = Object.entries(slots).map(([name, { x, y, width, height }]) => {
      const picture = this.pictures.get(name) ?? new Texture({ source: this.source, frame: new Rectangle() });
      this.pictures.set(name, picture);
      picture.frame.set(x, y, width, height);
      picture.updateUvs();
      return [name, picture];
    });
    return Object.fromEntries(sprites);
  }
}

import 'pixi.js/unsafe-eval';
import { Container, Sprite, Texture, WebGLRenderer } from 'pixi.js';

const SPRITE_SIZE = 8;

/** The baseline: plain sprites of one texture in one container, each given a new position every frame. */
export class BareScene {
  readonly renderer = new WebGLRenderer();
  private readonly root = new Container();

  async start(width: number, height: number): Promise<void> {
    await this.renderer.init({ skipExtensionImports: true, gcActive: false, depth: false, width, height });
  }

  setCount(count: number): void {
    const { root } = this;
    if (root.children.length > count) root.removeChildren(count);
    while (root.children.length < count)
      root.addChild(new Sprite({ texture: Texture.WHITE, width: SPRITE_SIZE, height: SPRITE_SIZE }));
  }

  draw(time: number): void {
    const { root, renderer } = this;
    const { width, height } = renderer;
    for (let index = 0; index < root.children.length; index++)
      root.children[index].position.set((index * 13 + time / 10) % width, (index * 7 + time / 20) % height);
    renderer.render(root);
  }
}

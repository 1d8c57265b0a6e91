import { type IParticle, ParticleContainer, type Texture } from 'pixi.js';

const WHITE = 0xffffff;

/** Sprites of one texture, listed anew each frame from a pool, and drawn in that order with one call. */
export class Layer {
  readonly view: ParticleContainer<IParticle>;
  private readonly pool: IParticle[] = [];
  private count = 0;

  constructor(texture: Texture) {
    const dynamicProperties = { vertex: true, position: true, rotation: true, uvs: true, color: true };
    this.view = new ParticleContainer<IParticle>({ texture, dynamicProperties });
  }

  /** Centred on `x`, `y`. `stretch` multiplies its height. */
  put(texture: Texture, x: number, y: number, width = 1, angle = 0, alpha = 1, stretch = 1): void {
    if (this.count === this.pool.length)
      this.pool.push({
        texture,
        x,
        y,
        scaleX: 0.5,
        scaleY: 0.5,
        anchorX: 0.5,
        anchorY: 0.5,
        rotation: 0.5,
        color: 0,
      });
    const sprite = this.pool[this.count];
    sprite.texture = texture;
    sprite.x = x;
    sprite.y = y;
    sprite.scaleX = width / texture.frame.width;
    sprite.scaleY = sprite.scaleX * stretch;
    sprite.rotation = angle;
    sprite.color = ((alpha * 255) << 24) | WHITE;
    this.view.particleChildren[this.count++] = sprite;
  }

  /** Hands the sprites put since the last time to Pixi. */
  flush(): void {
    this.view.particleChildren.length = this.count;
    this.count = 0;
  }
}

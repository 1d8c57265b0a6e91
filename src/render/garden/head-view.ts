import type { Container, Sprite } from 'pixi.js';
import { Ribbon } from '../ribbon';
import { createRibbonMesh } from '../ribbon-sprites';
import { place, View, type ViewContext } from '../view';
import { layBody } from './body-shape';
import { type FacePose, FaceView } from './face-view';
import type { Skin } from './skins';
import type { SnakePose } from './snake-pose';

/** A face, and what joins it to its body: a shadow, an outline, and the neck laid again over that outline. */
export class HeadView extends View {
  private readonly face: FaceView;
  private readonly shadow?: Sprite;
  private readonly outline?: Sprite;
  private readonly neck?: Ribbon;

  /** `body` is the container of its snake. */
  constructor(
    context: ViewContext,
    private readonly body: Container,
    skin: Skin,
  ) {
    super(context);
    const { layers, textures, hasMeshes } = context;
    if (skin.opacity === 1) this.shadow = this.addSprite(layers.shadows, 'shadow');
    if (skin.creature === 'snake') this.outline = this.addSprite(body, `${skin.name}-outline`);
    if (skin.body === 'smooth' && skin.opacity === 1) {
      this.neck = new Ribbon();
      this.own(body.addChild(createRibbonMesh(this.neck, textures[`${skin.name}-body`], hasMeshes)));
    }
    this.face = this.own(new FaceView(context, layers.heads, skin));
    this.face.container.zIndex = body.zIndex;
  }

  update(pose: SnakePose, face: FacePose): void {
    const { context, body } = this;
    if (this.shadow) place(this.shadow, face.x + 0.06, face.y + 0.13, face.size * 0.95);
    if (this.outline) place(this.outline, face.x, face.y, face.size, face.angle);
    if (this.neck) layBody(this.neck, context, pose, Math.min(pose.tailAt, pose.headAt + face.size * 0.6));
    // A head slides in beneath a tunnel. One that only runs along it is wider than its cell, and must not lose an eye.
    const parent = pose.isAtTunnel(context.board) ? body : context.layers.heads;
    if (this.face.container.parent !== parent) parent.addChild(this.face.container);
    this.face.update(face);
  }
}

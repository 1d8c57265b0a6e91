import type { Container, Texture } from 'pixi.js';
import { clamp, TURN } from '../maths';
import { Ribbon } from '../ribbon';
import { createRibbonMesh } from '../ribbon-sprites';
import { place, type SpriteList, View, type ViewContext } from '../view';
import { endOf, layBody, swelling } from './body-shape';
import type { Skin } from './skins';
import type { SnakePose } from './snake-pose';
import { RUN_OUT, TrackPoint } from './track';

const SEGMENT_SPACING = 0.7;
const PEA_SPACING = 0.6;

const point = new TrackPoint();

export interface BodyView extends View {
  update(pose: SnakePose): void;
}

/** A snake's body: one mesh, and its shadow on the same geometry. */
class SmoothBody extends View implements BodyView {
  private readonly ribbon = new Ribbon();

  constructor(context: ViewContext, parent: Container, skin: Skin) {
    super(context);
    const add = (picture: string): Container =>
      this.own(parent.addChild(createRibbonMesh(this.ribbon, context.textures[picture], context.hasMeshes)));
    if (skin.opacity === 1) add('body-shadow').position.set(0.06, 0.13);
    add(`${skin.name}-body`);
  }

  update(pose: SnakePose): void {
    layBody(this.ribbon, this.context, pose);
  }
}

/** An enemy that can be eaten is a string of trembling peas, unlike any other snake even without its colour. */
class PeaBody extends View implements BodyView {
  private readonly shadows: SpriteList;
  private readonly peas: SpriteList;
  private readonly pea: Texture;

  constructor(context: ViewContext, parent: Container, skin: Skin) {
    super(context);
    this.shadows = this.addSpriteList(parent);
    this.peas = this.addSpriteList(parent);
    this.pea = context.textures[`${skin.name}-segment`];
  }

  update(pose: SnakePose): void {
    const { textures, idle } = this.context;
    const length = endOf(pose) - 0.3 - pose.headAt;
    const count = Math.max(0, Math.ceil(length / PEA_SPACING));
    const shadows = this.shadows.resize(count, textures.shadow);
    const peas = this.peas.resize(count, this.pea);
    for (let pea = count; pea > 0; pea--) {
      const behindHead = Math.min(pea * PEA_SPACING, length);
      pose.track.locate(pose.headAt + behindHead, point);
      const size =
        clamp(0.58 + (length - behindHead) * 0.2, 0, 0.84) + 0.04 * Math.sin(idle * 0.014 + pea * 2);
      place(shadows[count - pea], point.x + 0.06, point.y + 0.13, size);
      place(peas[count - pea], point.x, point.y, size);
    }
  }
}

/** Round segments that bunch and stretch in a wave from tail to head, each on a pair of feet. */
class SegmentedBody extends View implements BodyView {
  private readonly shadows: SpriteList;
  private readonly feet: SpriteList;
  private readonly segments: SpriteList;
  private readonly pictures: { feet: Texture; segment: Texture };

  constructor(context: ViewContext, parent: Container, skin: Skin) {
    super(context);
    const { textures } = context;
    this.shadows = this.addSpriteList(parent);
    this.shadows.visible = skin.opacity === 1;
    this.feet = this.addSpriteList(parent);
    this.segments = this.addSpriteList(parent);
    this.pictures = { feet: textures[`${skin.name}-feet`], segment: textures[`${skin.name}-segment`] };
  }

  update(pose: SnakePose): void {
    const { textures, tiny, idle, appearance } = this.context;
    const { track, headAt, snake } = pose;
    const length = endOf(pose) - 0.42 - headAt;
    const ripple = appearance.reducedMotion || snake.mood === 'dead' ? 0 : 1;
    const count = Math.max(0, Math.ceil(length / SEGMENT_SPACING));
    const shadows = this.shadows.resize(count, textures.shadow);
    const feet = this.feet.resize(count, this.pictures.feet);
    const segments = this.segments.resize(count, this.pictures.segment);
    const shadowScale = 1.1 / textures.shadow.width;
    const feetScale = 1.24 / this.pictures.feet.width;
    const segmentScale = 1 / this.pictures.segment.width;
    for (let segment = count; segment > 0; segment--) {
      const behindHead = Math.min(segment * SEGMENT_SPACING, length);
      const beat = idle * 0.008 + segment * (TURN / 7);
      const wave = ripple * Math.sin(beat);
      const along = headAt + behindHead + 0.1 * ripple * Math.cos(beat);
      track.locate(along, point);
      const slimness = along < -RUN_OUT ? 0 : clamp(0.72 + (length - behindHead) * 0.14);
      const size = (1.04 + tiny * 0.16 + wave * 0.07 + swelling(pose, behindHead)) * slimness * point.girth;
      const paddle = wave * (segment & 1 ? 0.3 : -0.3);
      // Unlike `place`, this looks up no picture's width and turns only the feet.
      const at = count - segment;
      shadows[at].position.set(point.x + 0.06, point.y + 0.16);
      shadows[at].scale.set(size * shadowScale);
      feet[at].position.set(point.x, point.y);
      feet[at].scale.set(size * feetScale);
      feet[at].rotation = point.angle + paddle;
      segments[at].position.set(point.x, point.y - Math.max(0, wave) * 0.1);
      segments[at].scale.set(size * segmentScale);
    }
  }
}

const BODY_VIEWS = { smooth: SmoothBody, peas: PeaBody, segments: SegmentedBody };

export function createBodyView(context: ViewContext, parent: Container, skin: Skin): BodyView {
  return new BODY_VIEWS[skin.body](context, parent, skin);
}

import type { Container, Sprite } from 'pixi.js';
import type { Direction } from '../../engine/direction';
import type { Scene } from '../../engine/scene';
import type { Snake } from '../../engine/snake';
import { ACROSS, DOWN } from '../board';
import { clamp, EIGHTH, hump, lerp, turnBetween } from '../maths';
import { place, View, type ViewContext } from '../view';
import { type BodyView, createBodyView } from './body-views';
import { FacePose } from './face-view';
import { lookAround } from './gaze';
import { HeadView } from './head-view';
import { buildOf, type Skin } from './skins';
import { SnakePose } from './snake-pose';
import { TrackPoint } from './track';

const HEAD_SIZE = 1.4;
/** A face is most of the way round after two frames. */
const TURN_MS = 24;
/** How far a face turns from the way it is going, towards the way it will go. */
const MOST_GLANCE = EIGHTH * 1.25;
const GAPE_MS = 45;
/** In cells. */
const SMELL = 2.6;
const CHEW_MS = 260;
const HURT_MS = 450;

const point = new TrackPoint();

/** A snake or a caterpillar. */
export class SnakeView extends View {
  readonly pose = new SnakePose();
  readonly face = new FacePose();
  isCheering = false;
  private readonly container: Container;
  private impact?: Sprite;
  private skin: Skin | null = null;
  private body: BodyView | null = null;
  /** Half way through a wrapping edge there are two. */
  private readonly heads: HeadView[] = [];

  constructor(context: ViewContext, zIndex: number) {
    super(context);
    this.container = this.addContainer(context.layers.bodies, zIndex);
  }

  update(snake: Snake, skin: Skin, scene: Readonly<Scene>, progress: number, aim: Direction | null): void {
    const { context, pose, face } = this;
    pose.update(context, snake, scene, progress);
    if (pose.isGone || skin !== this.skin) this.releaseParts();
    if (pose.isGone) return;
    this.skin = skin;
    this.body ??= createBodyView(context, this.container, skin);
    this.body.update(pose);

    this.poseFace(scene, aim);
    const ahead = pose.track.bend(0);
    const isCrossing = ahead.entryLink === 'wrap' && pose.headAt > 0;
    this.setHeadCount(skin, pose.headAt < -1.5 || face.size <= 0 ? 0 : isCrossing ? 2 : 1);
    this.heads[0]?.update(pose, face);
    if (this.heads.length < 2) return;
    const behind = pose.track.bend(1);
    const side = pose.headAt >= 0.5 ? 1 : -1;
    const { x, y } = face;
    face.x += side * (ahead.x - behind.x - ACROSS[ahead.entry] * ahead.entryReach * 2);
    face.y += side * (ahead.y - behind.y - DOWN[ahead.entry] * ahead.entryReach * 2);
    this.heads[1].update(pose, face);
    face.x = x;
    face.y = y;
  }

  /** Marks the point before its nose, where it hit something. */
  showImpact(isShown: boolean): void {
    const { context, face } = this;
    this.impact ??= this.addSprite(context.layers.air, 'bang');
    this.impact.visible = isShown;
    const reach = face.size * 0.55;
    place(
      this.impact,
      face.x + Math.sin(face.angle) * reach,
      face.y - Math.cos(face.angle) * reach,
      face.size * 0.8,
    );
  }

  override destroy(): void {
    this.releaseParts();
    super.destroy();
  }

  private releaseParts(): void {
    for (const head of this.heads.splice(0)) head.destroy();
    this.body?.destroy();
    this.body = null;
  }

  private setHeadCount(skin: Skin, count: number): void {
    while (this.heads.length > count) this.heads.pop()?.destroy();
    while (this.heads.length < count) this.heads.push(new HeadView(this.context, this.container, skin));
  }

  private poseFace(scene: Readonly<Scene>, aim: Direction | null): void {
    const { context, pose, face } = this;
    const { board, time } = context;
    const { snake, track, headAt } = pose;
    const elapsed = Math.abs(time - pose.drawnAt);
    pose.drawnAt = time;
    const isDizzy = snake.mood === 'dead' || snake.mood === 'dazed' || time - pose.hurtAt < HURT_MS;
    const heading = board.eighths(snake.heading) * EIGHTH;
    const glance = aim && snake.mood !== 'dead' ? turnBetween(heading, board.eighths(aim) * EIGHTH) : 0;
    const turn = turnBetween(face.angle, heading + clamp(glance, -MOST_GLANCE, MOST_GLANCE));
    const turnLeft = turn * Math.exp(-elapsed / TURN_MS);
    face.angle += turn - turnLeft;

    track.locate(headAt, point);
    face.x = point.x + Math.sin(heading) * pose.lunge;
    face.y = point.y - Math.cos(heading) * pose.lunge;
    const isJumping = track.bend(0).entryReach === 1 && track.bend(0).entryLink !== 'warp';
    const swell = (isJumping ? 0.4 * hump(headAt) : 0) + 0.14 * hump((time - pose.ateAt) / CHEW_MS);
    face.size =
      HEAD_SIZE *
      (1 + context.tiny * 0.42 + swell) *
      buildOf(snake) *
      point.girth *
      clamp(pose.size * 3 - 1.7);
    face.seed = snake.id;
    face.wearsShell = snake.mood === 'hatchling';
    face.expression = isDizzy ? 'dizzy' : this.isCheering ? 'happy' : 'awake';

    face.gaze = heading;
    const distance = lookAround(face, board, scene, snake);
    const isFoodAhead = distance < SMELL && Math.abs(turnBetween(heading, face.gaze)) < EIGHTH * 1.2;
    const gape = !isDizzy && (time < pose.ateAt || (isFoodAhead && snake.mood !== 'edible')) ? 1 : 0;
    face.gape = lerp(gape, face.gape, Math.exp(-elapsed / GAPE_MS));
    if (glance !== 0) face.gaze = heading + glance;
    if (Math.abs(turnLeft) > 0.01 || Math.abs(gape - face.gape) > 0.02) context.busy = true;
  }
}

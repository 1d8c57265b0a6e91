import type { ItemKind } from '../../engine/scene';
import { hump } from '../maths';
import type { Crumb } from './crumbs';

export const HOP_MS = 400;
export const SQUASH_MS = 200;

/** An item as it is to be shown in this frame. Lengths are in cells. */
export interface ItemPose {
  picture: string;
  /** A second picture, laid over the first. */
  overlay: string | null;
  x: number;
  y: number;
  size: number;
  angle: number;
  /** Multiplies its height. */
  stretch: number;
  /** How high it is off the ground, 0 to 1. */
  lift: number;
  alpha: number;
}

/** What an item's animation goes by. Times are in ms. */
export interface ItemMotion {
  /** A clock of its own for idle motion, which stays at 0 under reduced motion. */
  beat: number;
  /** How far through its latest move it is; 1 once it stands still. */
  travel: number;
  sinceMove: number;
  sinceBounce: number;
  /** It is about to leave, hatch or fade. */
  isRestless: boolean;
}

export interface ItemLook {
  /** Its drawings in `assets/sprites`. It starts each frame as the one that `pictureOf` names. */
  readonly pictures: readonly string[];
  readonly crumbs: readonly Crumb[];
  /** It takes the player's food colour. */
  readonly isFood?: boolean;
  /** It glides from cell to cell above the snakes, and nothing draws the eye or the mouth to it. */
  readonly isHazard?: boolean;
  /** The picture in which it hops onto the field and off it. */
  readonly leap?: string;
  /** How long a move takes, if not `HOP_MS`. */
  readonly moveMs?: number;
  /** It leaves on the wing. */
  readonly flies?: boolean;
  /** Changes the resting pose. Without one it sways. */
  readonly animate?: (pose: ItemPose, motion: Readonly<ItemMotion>) => void;
}

export function sway(pose: ItemPose, { beat }: ItemMotion): void {
  pose.angle = 0.07 * Math.sin(beat * 0.0026);
}

/** A runaway apple's hop. */
function skip(pose: ItemPose, motion: ItemMotion): void {
  sway(pose, motion);
  pose.lift = 0.5 * hump(motion.travel);
}

function fillCell(pose: ItemPose): void {
  pose.size = 1.06;
  pose.stretch = 1;
}

function spin(pose: ItemPose, { beat }: ItemMotion): void {
  pose.angle = beat * 0.0012;
}

function hop(pose: ItemPose, { beat, travel, sinceMove, isRestless }: ItemMotion): void {
  if (travel < 1 || isRestless) pose.picture = 'frog-leap';
  if (travel < 1) {
    pose.lift = hump(travel);
    return;
  }
  pose.stretch -= 0.25 * hump((sinceMove - HOP_MS) / SQUASH_MS);
  if (!isRestless) return;
  pose.lift = 0.25 * Math.abs(Math.sin(beat * 0.008));
  pose.angle = 0.3 * Math.sin(beat * 0.008);
}

function scuttle(pose: ItemPose, { beat, travel, isRestless }: ItemMotion): void {
  const stir = isRestless ? 1 : Math.max(0, Math.sin(beat * 0.0021));
  if (travel === 1) {
    pose.angle = Math.sin(beat * 0.0009) * 1.4 + stir * 0.14 * Math.sin(beat * 0.017);
    pose.x += 0.07 * Math.sin(beat * 0.0017);
    pose.y += 0.07 * Math.sin(beat * 0.0023);
  }
  if ((travel < 1 || stir > 0.2) && beat % 340 > 170) pose.picture = 'bug-step';
}

function wobble(pose: ItemPose, { beat, isRestless }: ItemMotion): void {
  pose.angle = Math.sin(beat * 0.016) * (isRestless ? 0.26 : 0.16 * hump((beat % 2200) / 800));
  if (isRestless) pose.overlay = 'egg-crack';
}

function bounce(pose: ItemPose, { beat, sinceBounce }: ItemMotion): void {
  const squash = 0.35 * hump(sinceBounce / SQUASH_MS);
  pose.size *= 1 + squash;
  pose.stretch = (1 - squash) / (1 + squash);
  pose.angle = 0.25 * Math.sin(beat * 0.004);
}

function flutter(pose: ItemPose, { beat }: ItemMotion): void {
  pose.lift = 0.14 + 0.1 * Math.sin(beat * 0.004);
  pose.angle = 0.25 * Math.sin(beat * 0.0023);
  if (beat % 440 > 260) pose.picture = 'butterfly-folded';
}

/** All that the garden theme knows of each kind of item. */
export const ITEM_LOOKS: Readonly<Record<ItemKind, ItemLook>> = {
  apple: {
    pictures: ['apple', 'portal-1', 'portal-2', 'portal-3', 'portal-4', 'portal-5'],
    moveMs: 170,
    animate: skip,
    crumbs: ['fruit', 'cream', 'fruit', 'green'],
    isFood: true,
  },
  clover: { pictures: ['clover'], crumbs: ['green', 'cream'], isFood: true },
  mushroom: { pictures: ['mushroom'], crumbs: ['gold', 'cream'], isFood: true },
  frog: {
    pictures: ['frog', 'frog-leap'],
    crumbs: ['green', 'cream'],
    isFood: true,
    leap: 'frog-leap',
    animate: hop,
  },
  bug: { pictures: ['bug', 'bug-step'], crumbs: ['red', 'cream'], isFood: true, animate: scuttle },
  egg: { pictures: ['egg-blue', 'egg-speckled', 'egg-crack'], crumbs: ['cream', 'blue'], animate: wobble },
  plum: { pictures: ['plum'], crumbs: ['purple'], isHazard: true, animate: bounce },
  butterfly: {
    pictures: ['butterfly', 'butterfly-folded'],
    crumbs: ['gold', 'cream'],
    flies: true,
    animate: flutter,
  },
  key: { pictures: ['key-round', 'key-square', 'key-triangle'], crumbs: ['gold', 'cream'] },
  crate: { pictures: ['crate'], crumbs: ['gold'], isHazard: true, animate: fillCell },
  toadstool: { pictures: ['toadstool'], crumbs: ['purple', 'cream'], isHazard: true },
  nut: { pictures: ['nut'], crumbs: ['gold', 'cream'], isHazard: true, animate: fillCell },
  pinwheel: { pictures: ['pinwheel'], crumbs: ['red', 'blue', 'cream'], animate: spin },
  'power-up': {
    pictures: ['power-slow', 'power-ghost', 'power-shrink', 'power-double', 'power-snip', 'power-windfall'],
    crumbs: ['gold', 'blue', 'purple'],
  },
};

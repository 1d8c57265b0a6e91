import { ACROSS, DOWN } from '../board';
import { clamp } from '../maths';
import type { Ribbon } from '../ribbon';
import type { ViewContext } from '../view';
import { buildOf } from './skins';
import { LIVELY_CELLS, type SnakePose } from './snake-pose';
import { RUN_OUT, TrackPoint } from './track';

const HALF_WIDTH = 0.44;
const LONGEST_TAPER = 2.8;
/** The length of the tail's round end. */
const TIP = 0.14;
const BULGE_REACH = 0.85;
const SWAY = 0.075;
/** A body's picture holds its pattern two and a half times, and each cell of snake shows one whole repeat of it. */
const REPEAT = 0.4;
const FIRST_REPEAT = 0.1;

const point = new TrackPoint();

/** How much thicker a swallowed thing makes the body there. */
export function swelling(pose: SnakePose, behindHead: number): number {
  let most = 0;
  for (let bulge = 0; bulge < pose.bulgeCount; bulge++) {
    const distance = Math.abs(behindHead - pose.bulges[bulge]) / BULGE_REACH;
    if (distance < 1) most = Math.max(most, (1 + Math.cos(distance * Math.PI)) / 2);
  }
  return most * 0.42 * (1 - behindHead / LIVELY_CELLS);
}

function isNearBulge(pose: SnakePose, behindHead: number): boolean {
  for (let bulge = 0; bulge < pose.bulgeCount; bulge++)
    if (Math.abs(behindHead - pose.bulges[bulge]) < BULGE_REACH + 0.5) return true;
  return false;
}

/** The last place that is drawn: a snake that is still coming in is cut off out of sight, behind its gate. */
export function endOf({ snake, tailAt }: SnakePose): number {
  return Math.min(tailAt, snake.length + 1);
}

/** Lays the body from the place `from` forwards to the head, so that where it crosses itself the newer part is on top. */
export function layBody(ribbon: Ribbon, context: ViewContext, pose: SnakePose, from = endOf(pose)): void {
  const { track, headAt, tailAt, snake } = pose;
  const to = Math.max(headAt, -RUN_OUT);
  const taper = Math.min(LONGEST_TAPER, (tailAt - headAt) * 0.36);
  const fineness = clamp(Math.round(Math.sqrt(context.pixelsPerCell)), 2, 10);
  const swayPieces = Math.ceil(fineness / 3);
  const halfWidth = (HALF_WIDTH + context.tiny * 0.07) * buildOf(snake);
  const sway = context.appearance.reducedMotion || snake.mood === 'dead' ? 0 : SWAY;
  const phase = pose.travelled * 0.9 + context.idle * 0.0022;

  for (let index = Math.round(from); index >= Math.round(to); index--) {
    const start = Math.min(from, index + 0.5);
    const end = Math.max(to, index - 0.5);
    if (start <= end) continue;
    const bend = track.bend(index);
    const isLively = end - headAt < LIVELY_CELLS;
    const isTip = start > tailAt - 0.5;
    const changesWidth =
      start > tailAt - taper ||
      bend.entryLink === 'warp' ||
      bend.exitLink === 'warp' ||
      (isLively && isNearBulge(pose, index - headAt));
    const turn = Math.abs(bend.turn);
    const pieces =
      turn > 2 ? 30 : isTip ? fineness * 2 : turn > 0 || changesWidth ? fineness : isLively ? swayPieces : 1;
    const repeats = Math.floor(end - headAt);

    for (let piece = 0; piece <= pieces; piece++) {
      const place = start + ((end - start) * piece) / pieces;
      const behindHead = place - headAt;
      track.locate(place, point, index);
      let width = halfWidth * point.girth;
      let sideways = 0;
      if (tailAt - place < taper) {
        const share = (tailAt - place) / taper;
        width *= 0.36 * Math.sqrt(clamp((tailAt - place) / TIP)) + 0.64 * share * (2 - share);
      }
      if (isLively) {
        width *= 1 + swelling(pose, behindHead);

        const freedom = clamp(behindHead / 1.5) * clamp(1 - behindHead / LIVELY_CELLS);
        sideways = sway * freedom * Math.sin(behindHead * 1.45 - phase);
      }
      const { rightX, rightY } = point;
      let x = point.x + rightX * sideways;
      let y = point.y + rightY * sideways;
      // A slanting body must run on under the edge, or its cut end would show.
      if (place === index + 0.5 && bend.entryLink === 'wrap' && bend.entry & 1) {
        x -= ACROSS[bend.entry] * 0.35;
        y -= DOWN[bend.entry] * 0.35;
      } else if (place === index - 0.5 && bend.exitLink === 'wrap' && bend.exit & 1) {
        x += ACROSS[bend.exit] * 0.35;
        y += DOWN[bend.exit] * 0.35;
      }
      const down = FIRST_REPEAT + (behindHead - repeats) * REPEAT;
      ribbon.rung(x, y, rightX * width, rightY * width, down);
    }
    if (bend.exitLink !== 'step') ribbon.cut();
  }
  ribbon.finish();
}

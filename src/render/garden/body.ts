import { ACROSS, DOWN } from '../board';
import { clamp, TURN } from '../maths';
import type { Easel } from '../painter';
import { type Creature, LIVELY_CELLS } from './creature';
import { buildOf, type Skin } from './skins';
import { RUN_OUT, Spot } from './track';

const HALF_WIDTH = 0.44;
const LONGEST_TAPER = 2.8;
/** The length of the tail's round end. */
const TIP = 0.14;
const BULGE_REACH = 0.85;
const SWAY = 0.075;
/** A body's picture holds its pattern two and a half times, and each cell of snake shows one whole repeat of it. */
const REPEAT = 0.4;
const FIRST_REPEAT = 0.1;
const SEGMENT_SPACING = 0.7;
const PEA_SPACING = 0.6;

const spot = new Spot();

/** How much thicker a swallowed thing makes the body there. */
function swelling(creature: Creature, behindHead: number): number {
  let most = 0;
  for (let bulge = 0; bulge < creature.bulgeCount; bulge++) {
    const distance = Math.abs(behindHead - creature.bulges[bulge]) / BULGE_REACH;
    if (distance < 1) most = Math.max(most, (1 + Math.cos(distance * Math.PI)) / 2);
  }
  return most * 0.42 * (1 - behindHead / LIVELY_CELLS);
}

function isNearBulge(creature: Creature, behindHead: number): boolean {
  for (let bulge = 0; bulge < creature.bulgeCount; bulge++)
    if (Math.abs(behindHead - creature.bulges[bulge]) < BULGE_REACH + 0.5) return true;
  return false;
}

/** The last place that is drawn: a snake that is still coming in is cut off out of sight, behind its gate. */
function endOf({ snake, tailAt }: Creature): number {
  return Math.min(tailAt, snake.length + 1);
}

/** Lays the body from the place `from` forwards to the head, so that where it crosses itself the newer part is on top. */
export function layBody(easel: Easel, creature: Creature, skin: Skin, from = endOf(creature)): void {
  const { ribbon } = easel;
  const { track, headAt, tailAt, snake } = creature;
  const to = Math.max(headAt, -RUN_OUT);
  const taper = Math.min(LONGEST_TAPER, (tailAt - headAt) * 0.36);
  const fineness = clamp(Math.round(Math.sqrt(easel.pixelsPerCell)), 2, 10);
  const swayPieces = Math.ceil(fineness / 3);
  const halfWidth = (HALF_WIDTH + easel.tiny * 0.07) * buildOf(snake);
  const sway = easel.appearance.reducedMotion || snake.mood === 'dead' ? 0 : SWAY;
  const phase = creature.travelled * 0.9 + easel.idle * 0.0022;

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
      (isLively && isNearBulge(creature, index - headAt));
    const turn = Math.abs(bend.turn);
    const pieces =
      turn > 2 ? 30 : isTip ? fineness * 2 : turn > 0 || changesWidth ? fineness : isLively ? swayPieces : 1;
    const repeats = Math.floor(end - headAt);

    for (let piece = 0; piece <= pieces; piece++) {
      const place = start + ((end - start) * piece) / pieces;
      const behindHead = place - headAt;
      track.locate(place, spot, index);
      let width = halfWidth * spot.girth;
      let aside = 0;
      if (tailAt - place < taper) {
        const share = (tailAt - place) / taper;
        width *= 0.36 * Math.sqrt(clamp((tailAt - place) / TIP)) + 0.64 * share * (2 - share);
      }
      if (isLively) {
        width *= 1 + swelling(creature, behindHead);

        const freedom = clamp(behindHead / 1.5) * clamp(1 - behindHead / LIVELY_CELLS);
        aside = sway * freedom * Math.sin(behindHead * 1.45 - phase);
      }
      const { rightX, rightY } = spot;
      let x = spot.x + rightX * aside;
      let y = spot.y + rightY * aside;
      // A slanting body must run on under the edge, or its cut end would show.
      if (place === index + 0.5 && bend.entryLink === 'wrap' && bend.entry & 1) {
        x -= ACROSS[bend.entry] * 0.35;
        y -= DOWN[bend.entry] * 0.35;
      } else if (place === index - 0.5 && bend.exitLink === 'wrap' && bend.exit & 1) {
        x += ACROSS[bend.exit] * 0.35;
        y += DOWN[bend.exit] * 0.35;
      }
      const down = FIRST_REPEAT + (behindHead - repeats) * REPEAT;
      ribbon.rung(skin.body, x, y, rightX * width, rightY * width, down);
    }
    if (bend.exitLink !== 'step') ribbon.cut();
  }
  ribbon.cut();
}

export function drawSnakeBody(easel: Easel, creature: Creature, skin: Skin): void {
  const start = easel.ribbon.size;
  layBody(easel, creature, skin);
  if (skin.opacity === 1) easel.ribbon.shadow(start, easel.sprites['body-shadow'], 0.06, 0.13);
}

/** An enemy that can be eaten is a string of trembling peas, unlike any other snake even without its colour. */
export function drawPeaBody(easel: Easel, creature: Creature, skin: Skin): void {
  const length = endOf(creature) - 0.3 - creature.headAt;
  for (let pea = Math.ceil(length / PEA_SPACING); pea > 0; pea--) {
    const behindHead = Math.min(pea * PEA_SPACING, length);
    creature.track.locate(creature.headAt + behindHead, spot);
    const size =
      clamp(0.58 + (length - behindHead) * 0.2, 0, 0.84) + 0.04 * Math.sin(easel.idle * 0.014 + pea * 2);
    easel.under.put(easel.sprites.shadow, spot.x + 0.06, spot.y + 0.13, size);
    easel.ribbon.square(skin.segment, spot.x, spot.y, size, 0);
  }
}

/** Round segments that bunch and stretch in a wave from tail to head, each on a pair of feet. */
export function drawCaterpillarBody(easel: Easel, creature: Creature, skin: Skin): void {
  const { under, over, sprites, tiny } = easel;
  const { track, headAt, snake } = creature;
  const length = endOf(creature) - 0.42 - headAt;
  const ripple = easel.appearance.reducedMotion || snake.mood === 'dead' ? 0 : 1;
  const phase = easel.idle * 0.008;
  for (let segment = Math.ceil(length / SEGMENT_SPACING); segment > 0; segment--) {
    const behindHead = Math.min(segment * SEGMENT_SPACING, length);
    const beat = phase + segment * (TURN / 7);
    const wave = ripple * Math.sin(beat);
    const place = headAt + behindHead + 0.1 * ripple * Math.cos(beat);
    if (place < -RUN_OUT) break;
    track.locate(place, spot);
    const slimness = clamp(0.72 + (length - behindHead) * 0.14);
    const size = (1.04 + tiny * 0.16 + wave * 0.07 + swelling(creature, behindHead)) * slimness * spot.girth;
    const paddle = wave * (segment & 1 ? 0.3 : -0.3);
    if (skin.opacity === 1) under.put(sprites.shadow, spot.x + 0.06, spot.y + 0.16, size * 1.1);
    under.put(skin.feet, spot.x, spot.y, size * 1.24, spot.angle + paddle);
    over.put(skin.segment, spot.x, spot.y - Math.max(0, wave) * 0.1, size);
  }
}

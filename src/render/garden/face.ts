import type { Texture } from 'pixi.js';
import { clamp, hump, noise, TURN } from '../maths';
import type { Easel } from '../painter';
import type { Skin } from './skins';

export type Expression = 'awake' | 'dizzy' | 'happy';

/** A head as it is to be drawn in this frame. */
export class Face {
  x = 0.5;
  y = 0.5;
  size = 0.5;
  angle = 0.5;
  /** The way its pupils look, on the screen. */
  gaze = 0.5;
  /** How wide the mouth is open, 0 to 1. */
  gape = 0.5;
  expression: Expression = 'awake';
  /** Keeps it from blinking in time with the others. */
  seed = 0;
  wearsShell = false;
}

const BLINK_EVERY_MS = 3400;
const FLICK_EVERY_MS = 2300;

/** Puts a part of the face. Lengths are in head sizes, to its right and ahead of its middle. */
function put(
  easel: Easel,
  face: Face,
  part: Texture,
  right: number,
  ahead: number,
  size: number,
  tilt = 0,
  alpha = 1,
  stretch = 1,
): void {
  const cos = Math.cos(face.angle) * face.size;
  const sin = Math.sin(face.angle) * face.size;
  const x = face.x + right * cos + ahead * sin;
  const y = face.y + right * sin - ahead * cos;
  easel.over.put(part, x, y, size * face.size, face.angle + tilt, alpha, stretch);
}

function drawEyes(easel: Easel, face: Face, skin: Skin): void {
  const { sprites, idle } = easel;
  const blinkTime = (idle + 600 + noise(face.seed) * 2000) % BLINK_EVERY_MS;
  const isShut = face.expression === 'happy' || (face.expression === 'awake' && blinkTime < 130);
  const size = skin.name === 'edible' ? 0.42 : 0.37;
  const ahead = -0.04 - face.gape * 0.07;
  const look = face.gaze - face.angle;
  const pupil = size * (skin.name === 'edible' ? 0.32 : 0.52);
  const reach = (size * 0.76 - pupil) / 2;
  for (let side = -1; side <= 1; side += 2) {
    const right = side * 0.21;
    put(easel, face, isShut ? skin.shut : skin.eye, right, ahead, size);
    if (face.expression === 'dizzy')
      put(easel, face, sprites.dizzy, right, ahead, size * 0.78, side * idle * 0.009, skin.opacity);
    else if (!isShut) {
      const x = right + Math.sin(look) * reach;
      put(easel, face, sprites.pupil, x, ahead + Math.cos(look) * reach, pupil, -face.angle, skin.opacity);
    }
  }
}

function drawTongue(easel: Easel, face: Face, skin: Skin): void {
  const { idle } = easel;
  const flick = hump(((idle + 500 + noise(face.seed, 1) * 1700) % FLICK_EVERY_MS) / 420);
  const out = face.expression === 'dizzy' ? 0.6 : flick * (1 - face.gape);
  if (out < 0.05) return;
  const waggle = face.expression === 'dizzy' ? 0.5 : Math.sin(idle * 0.045) * 0.22;
  put(easel, face, easel.sprites.tongue, waggle * 0.15, 0.25 + out * 0.36, 0.42, waggle, skin.opacity);
}

function drawAntennae(easel: Easel, face: Face, skin: Skin): void {
  for (let side = -1; side <= 1; side += 2) {
    const tilt = side * (face.expression === 'dizzy' ? 1.3 : 0.5) + Math.sin(easel.idle * 0.007 + side) * 0.2;
    put(
      easel,
      face,
      skin.antenna,
      side * 0.14 + Math.sin(tilt) * 0.22,
      0.26 + Math.cos(tilt) * 0.22,
      0.52,
      tilt,
    );
  }
}

function drawStars({ over, sprites, idle }: Easel, { x, y, size }: Face): void {
  for (let star = 0; star < 3; star++) {
    const round = idle * 0.005 + (star * TURN) / 3;
    const starSize = size * (0.3 + Math.sin(round) * 0.06);
    over.put(
      sprites.star,
      x + Math.cos(round) * size * 0.55,
      y + size * (Math.sin(round) * 0.2 - 0.5),
      starSize,
      round,
    );
  }
}

/** Everything of a head but its outline, which goes beneath the neck so that the two read as one shape. */
export function drawFace(easel: Easel, face: Face, skin: Skin): void {
  const { gape } = face;
  if (easel.look.creature === 'caterpillar') {
    drawAntennae(easel, face, skin);
    put(easel, face, skin.outline, 0, 0, 1);
  } else if (skin.name !== 'edible') drawTongue(easel, face, skin);
  put(easel, face, skin.head, 0, 0, 1);
  if (gape > 0.08)
    put(easel, face, skin.mouth, 0, 0.26 + gape * 0.05, 0.42 + gape * 0.26, 0, 1, clamp(gape) * 0.85);
  drawEyes(easel, face, skin);
  if (skin.name === 'enemy' || skin.name === 'edible') put(easel, face, skin.extra, 0, -gape * 0.07, 1);
  if (face.wearsShell) put(easel, face, skin.extra, 0, -0.06, 1.1);
  if (skin.name === 'edible') {
    const fall = (easel.idle % 900) / 900;
    easel.over.put(
      easel.sprites.drop,
      face.x + face.size * 0.46,
      face.y - face.size * (0.45 - fall * 0.2),
      face.size * 0.32,
    );
  }
  if (face.expression === 'dizzy' && skin.opacity === 1) drawStars(easel, face);
}

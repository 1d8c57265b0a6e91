import type { Cell } from '../../engine/field';
import { ACROSS, DOWN } from '../board';
import { EIGHTH, hump, noise } from '../maths';
import type { Easel } from '../painter';
import { drawFace, Face } from './face';
import type { Skin } from './skins';

const FIREFLIES = 9;
const RIPPLES = 5;
const RIPPLE_MS = 3200;
const MOST_WAITING = 6;

const face = new Face();

/** Life that has no part in the game: fireflies in the dark, rings on the water. */
export function drawAmbience(easel: Easel): void {
  const { under, over, sprites, board, idle, look, appearance, tiny } = easel;
  if (idle === 0 || appearance.theme === 'mono') return;
  for (let ripple = 0; look.ambience === 'ripples' && ripple < RIPPLES; ripple++) {
    const cycles = idle / RIPPLE_MS + ripple / RIPPLES;
    const share = cycles % 1;
    const seed = Math.floor(cycles) * RIPPLES + ripple;
    const x = 2 + noise(seed) * (board.columns - 4);
    const y = 2 + noise(seed, 1) * (board.rows - 4);
    const alpha = hump(share) * (1 - share) * (appearance.night ? 0.25 : 0.7);
    under.put(sprites.ripple, x, y, share * 4, 0, alpha, 0.8);
    under.put(sprites.ripple, x, y, share * 2.2, 0, alpha, 0.8);
  }
  for (let fly = 0; (appearance.night || look.ambience === 'fireflies') && fly < FIREFLIES; fly++) {
    const drift = idle * 0.0003 + fly * 9;
    const x = noise(fly, 2) * board.columns + Math.sin(drift) * 2 + Math.sin(drift * 2.7) * 0.5;
    const y = noise(fly, 3) * board.rows + Math.cos(drift * 0.8) * 2;
    over.put(sprites['decor-firefly'], x, y, 0.7 + tiny * 0.5, 0, 0.45 + 0.4 * Math.sin(drift * 5));
  }
}

/** The spare lives, peering over the hedge on both sides of the gate. */
export function drawTeam(easel: Easel, skin: Skin, gate: Cell, count: number): void {
  const { board, ribbon, idle } = easel;
  const outward = board.outward(gate);
  const along = (outward + 2) & 7;
  for (let index = 0; index < Math.min(count, MOST_WAITING); index++) {
    const side = index & 1 ? -1 : 1;
    const distance = 1.25 + (index >> 1) * 1.7;
    const dx = ACROSS[along] * side;
    const dy = DOWN[along] * side;
    const x = board.x(gate) + dx * distance + ACROSS[outward] * 0.08;
    const y = board.y(gate) + dy * distance + DOWN[outward] * 0.08;
    face.x = x;
    face.y = y;
    face.size = 0.8;
    face.angle =
      (along + (side > 0 ? 4 : 0)) * EIGHTH + side * (0.6 + 0.15 * Math.sin(idle * 0.002 + index * 2));
    face.gaze = (outward + 4) * EIGHTH;
    face.gape = 0;
    face.seed = 100 + index;
    ribbon.square(skin.outline, x, y, face.size, face.angle);
    for (let rung = 12; rung >= 0; rung--) {
      const share = rung / 12;
      const aside = 0.16 * Math.min(1, share * 3) * Math.sin(share * 7 - idle * 0.003 + index);
      const width = 0.23 * Math.sqrt(1.02 - share);
      ribbon.rung(
        skin.body,
        x + dx * share * 1.2 + dy * aside,
        y + dy * share * 1.2 - dx * aside,
        dy * width,
        -dx * width,
        0.1 + share * 0.8,
      );
    }
    ribbon.cut();
    drawFace(easel, face, skin);
  }
}

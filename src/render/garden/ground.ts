import { intersect } from '../camera';
import { darken, isDark, lighten, mix } from '../colour';
import { EIGHTH, noise, TURN } from '../maths';
import { stamp } from '../sheet';
import type { GroundPatch } from '../theme';
import { paintWarpTrails } from '../warps';
import { paintHedges } from './hedge';
import { paintMasonry, paintPonds } from './joined-tiles';

/** The share of cells with something lying on them. */
const DECOR_SHARE = 0.075;
export const DECOR_OPACITY = 0.72;
const PATCHES = 9;
const UPRIGHT_DECOR = ['tuft', 'pebble', 'sprout'];
const SUNLIGHT = { noon: '#fff6b848', dawn: '#ffd0c860', dusk: '#ffb06050' };

/** A show ground's rings, each one mown the other way. */
function mowRings(context: CanvasRenderingContext2D, columns: number, rows: number): void {
  context.globalAlpha = 0.15;
  context.beginPath();
  for (let radius = 2; radius < columns + rows; radius += 2)
    context.arc(columns / 2, rows / 2, radius, 0, TURN);
  context.fill('evenodd');
}

/** Clouds of soft spots: the shade of trees, moss, deep water. They keep a large field from looking bare. */
function paintShade(context: CanvasRenderingContext2D, { board, look, appearance }: GroundPatch): void {
  const { columns, rows } = board;
  const reach = Math.max(columns, rows) / 9;
  context.save();
  context.beginPath();
  context.rect(0, 0, columns, rows);
  context.clip();
  context.fillStyle = look.patches;
  if (look.place === 'fair') {
    mowRings(context, columns, rows);
    context.restore();
    return;
  }
  context.globalAlpha = appearance.night ? 0.05 : 0.085;
  for (let patch = 0; patch < PATCHES * 2; patch++) {
    // Each is drawn twice, the second time smaller, and they follow the golden angle so that they never bunch.
    const [place, scale] = [patch >> 1, patch & 1 ? 0.55 : 1];
    const distance = 0.2 + (0.42 * place) / PATCHES;
    const x = columns * (0.5 + Math.sin(place * 2.4) * distance);
    const y = rows * (0.5 + Math.cos(place * 2.4) * distance);
    context.beginPath();
    for (let leaf = 0; leaf < 14; leaf++) {
      const [angle, out] = [leaf * 2.4 + patch, Math.sqrt(leaf / 14) * reach * scale];
      const [leafX, leafY] = [x + Math.sin(angle) * out * 1.25, y + Math.cos(angle) * out * 0.85];
      context.moveTo(leafX, leafY);
      context.arc(leafX, leafY, reach * scale * (0.3 + noise(patch, leaf) * 0.2), 0, TURN);
    }
    context.fill();
  }
  context.restore();
}

function paintLawn(context: CanvasRenderingContext2D, patch: GroundPatch): void {
  const { board, palette, cells, pixelsPerCell, appearance, look } = patch;
  const { columns, rows } = board;
  const { background } = palette;

  context.fillStyle = board.hasBand ? darken(mix(background, palette.wall, 0.55), 0.12) : background;
  context.fillRect(-2, -2, columns + 4, rows + 4);
  // On whole pixels, or the chequer's edges would be blurred unevenly.
  const snap = (length: number): number => Math.round(length * pixelsPerCell) / pixelsPerCell;
  context.fillStyle = background;
  context.fillRect(0, 0, snap(columns), snap(rows));
  context.fillStyle = isDark(background) ? lighten(background, 0.035) : darken(background, 0.04);
  const { left, top, right, bottom } = intersect(cells, board.area);
  for (let row = top; row < bottom; row++) {
    for (let column = left + ((left + row + 1) & 1); column < right; column += 2)
      context.fillRect(snap(column), snap(row), snap(column + 1) - snap(column), snap(row + 1) - snap(row));
  }
  if (board.hasBand) {
    context.fillStyle = '#00000018';
    context.fillRect(0, 0, columns, 0.14);
    context.fillRect(0, 0.14, 0.08, rows - 0.14);
  }
  if (appearance.theme === 'mono' || appearance.colours.background) return;
  paintShade(context, patch);
  const light = context.createRadialGradient(
    columns * 0.35,
    rows * 0.25,
    0,
    columns / 2,
    rows / 2,
    Math.hypot(columns, rows) * 0.6,
  );
  light.addColorStop(
    0,
    appearance.night ? '#b8d0ff1e' : isDark(background) ? '#e88cd030' : SUNLIGHT[look.hour ?? 'noon'],
  );
  light.addColorStop(0.6, appearance.night ? '#b8d0ff00' : '#fff6b800');
  light.addColorStop(0.6, '#10403000');
  light.addColorStop(1, '#10403018');
  context.fillStyle = light;
  context.fillRect(-2, -2, columns + 4, rows + 4);
}

function strewDecor(
  context: CanvasRenderingContext2D,
  { board, cells, look, sheet, tiny }: GroundPatch,
): void {
  const { field } = board;
  for (const cell of board.cellsIn(cells)) {
    if (noise(cell, 1) > DECOR_SHARE * (1 - tiny * 0.6) || field.tile(cell) === 'wall') continue;
    const name = look.decor[Math.floor(noise(cell, 2) * look.decor.length)];
    const x = board.x(cell) + (noise(cell, 3) - 0.5) * 0.4;
    const y = board.y(cell) + (noise(cell, 4) - 0.5) * 0.4;
    const angle = UPRIGHT_DECOR.includes(name) ? 0 : noise(cell, 5) * TURN;
    context.globalAlpha = name === 'tuft' ? 0.9 : DECOR_OPACITY;
    stamp(context, sheet, `decor-${name}`, [x, y], (0.8 + noise(cell, 6) * 0.4) * (1 + tiny * 0.9), angle);
  }
  context.globalAlpha = 1;
}

/** The edges that stand still. Flowers, reeds and the tunnels of a wrapping edge have views. */
function paintEdges(context: CanvasRenderingContext2D, { board, look, sheet }: GroundPatch): void {
  for (const { x, y, kind, outward } of board.posts()) {
    if (kind === 'blockade') stamp(context, sheet, 'edge-log', [x, y], 1.04, (outward % 4) * -EIGHTH);
    else if (kind === 'deadly' && look.border === 'thorns')
      stamp(context, sheet, 'edge-thorns', [x, y], 1.04, outward * EIGHTH);
  }
}

export function paintGround(context: CanvasRenderingContext2D, patch: GroundPatch): void {
  paintLawn(context, patch);
  if (patch.appearance.theme !== 'mono') strewDecor(context, patch);
  paintPonds(context, patch);
  paintWarpTrails(context, patch);
  paintEdges(context, patch);
  (patch.look.masonry ? paintMasonry : paintHedges)(context, patch);
}

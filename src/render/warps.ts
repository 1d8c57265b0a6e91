import type { Field, Point, Warp } from '../engine/field';
import type { Board } from './board';
import { TURN } from './maths';
import { FONT } from './sheet';
import type { GroundPatch } from './theme';

export function middleOf(board: Board, { from: [x, y], size }: Warp): Point {
  const [first, last] = [board.field.cell(x, y), board.field.cell(x + size - 1, y + size - 1)];
  return [(board.x(first) + board.x(last)) / 2, (board.y(first) + board.y(last)) / 2];
}

function twinOf(field: Field, { to }: Warp): Warp | undefined {
  return to ? field.warpAt(field.cell(...to)) : undefined;
}

/** A number for each warp, from 0. Two that lead to each other share theirs. */
export function numberWarps(field: Field): Map<Warp, number> {
  const numbers = new Map<Warp, number>();
  let next = 0;
  for (const warp of field.warps) {
    const twin = twinOf(field, warp);
    const shared = twin && twinOf(field, twin) === warp ? numbers.get(twin) : undefined;
    numbers.set(warp, shared ?? next++);
  }
  return numbers;
}

/** The corner of a warp that faces the field's middle, unless a hedge would hide the letter there. */
function letterPoint(board: Board, [x, y]: Point, sideways: number): Point {
  const [dx, dy] = [x < board.columns / 2 ? sideways : -sideways, y < board.rows / 2 ? sideways : -sideways];
  const corners = [dy, -dy].flatMap((down) => [dx, -dx].map((across): Point => [x + across, y + down]));
  return (
    corners.find((spot) => board.tileAt(Math.floor(spot[0]), Math.floor(spot[1])) === 'open') ?? corners[0]
  );
}

/** A dotted trail from each warp to a ring where it comes out, with the same letter at both ends. */
export function paintWarpTrails(context: CanvasRenderingContext2D, { board, palette }: GroundPatch): void {
  context.save();
  context.strokeStyle = palette.ink;
  context.fillStyle = palette.ink;
  context.lineWidth = 0.1;
  const label = (text: string, x: number, y: number): void => {
    context.save();
    context.globalAlpha = 0.85;
    context.translate(x, y);
    // Browsers refuse or round a font that is less than a pixel high.
    context.scale(0.05, 0.05);
    context.font = `bold 18px ${FONT}`;
    context.textAlign = 'center';
    context.fillText(text, 0, 6);
    context.restore();
  };
  for (const [warp, number] of numberWarps(board.field)) {
    const [x, y] = middleOf(board, warp);
    const letter = warp.to ? String.fromCharCode(65 + (number % 26)) : '?';
    const twin = twinOf(board.field, warp);
    const isPair = twin !== undefined && twinOf(board.field, twin) === warp;
    // A lone pair needs no letter, which in a small garden would look like a piece.
    if (!isPair || board.field.warps.length > 2)
      label(letter, ...letterPoint(board, [x, y], warp.size / 2 + 0.2));
    if (!warp.to) continue;
    const [toX, toY] = middleOf(board, twin ?? { from: warp.to, size: 1, to: null });
    if (isPair && board.field.warps.indexOf(twin) < board.field.warps.indexOf(warp)) continue;
    context.globalAlpha = isPair ? 0.28 : 0.16;
    context.setLineDash([0.15, 0.35]);
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(toX, toY);
    context.stroke();
    if (twin) continue;
    context.globalAlpha = 0.5;
    context.setLineDash([]);
    context.beginPath();
    context.arc(toX, toY, 0.55, 0, TURN);
    context.stroke();
    label(letter, toX, toY);
  }
  context.restore();
}

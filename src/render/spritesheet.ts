import { CanvasSource, Spritesheet, Texture } from 'pixi.js';
import { type Atlas, rasterise, type Sheet } from './sheet';
import type { Style } from './style';
import { FIELD_THEMES } from './themes';

const LEAST_PIXELS_PER_CELL = 12;
const MOST_PIXELS_PER_CELL = 176;

/**
 * Finer than the screen, so that a sprite stays sharp when it is turned or lies between pixels. It goes by steps, so
 * that fields of about one size can share a sheet.
 */
function pixelsPerCellOf({ appearance, pixelsPerCell }: Style): number {
  if (appearance.theme === 'retro') return 8;
  const wanted = pixelsPerCell * (pixelsPerCell < 48 ? 2 : 1.3);
  const stepped = 2 ** (Math.round(Math.log2(wanted) * 3) / 3);
  return Math.max(LEAST_PIXELS_PER_CELL, Math.min(stepped, MOST_PIXELS_PER_CELL));
}

/** Styles with the same key can use the same sheet. */
export function sheetKeyOf(style: Style, maxTextureSize: number): string {
  return JSON.stringify([style.look, style.appearance, pixelsPerCellOf(style), maxTextureSize]);
}

/** Draws every picture of the style's theme, in its colours and for its cell size. */
export function drawSheet(atlas: Atlas, style: Style, maxTextureSize: number): Promise<Sheet> {
  const designs = FIELD_THEMES[style.appearance.theme].designs(style);
  return rasterise(atlas, designs, pixelsPerCellOf(style), maxTextureSize);
}

export function createSpritesheet(sheet: Sheet, { appearance }: Style): Spritesheet {
  const scaleMode = appearance.theme === 'retro' ? 'nearest' : 'linear';
  const texture = new Texture({
    source: new CanvasSource({ resource: sheet.canvas, resolution: 1, scaleMode }),
  });
  const frames = Object.entries(sheet.frames).map(([name, { x, y, width, height, inset }]) => [
    name,
    { frame: { x: x + inset, y: y + inset, w: width - 2 * inset, h: height - 2 * inset } },
  ]);
  const spritesheet = new Spritesheet({
    texture,
    data: { frames: Object.fromEntries(frames), meta: { scale: 1 } },
  });
  spritesheet.parseSync();
  return spritesheet;
}

/** One picture for the sheet: a drawing of the atlas in given colours, or a character. */
export interface Design {
  /** How wide it is usually shown, in cells. */
  readonly size: number;
  readonly drawing?: string;
  readonly character?: string;
  /** Values for the drawing's `var(--name)`. A character takes `main`. */
  readonly colours?: Readonly<Record<string, string>>;
  /** Applied to every colour that the drawing names itself. */
  readonly recolour?: (colour: string) => string;
  readonly opacity?: number;
  /** One flat colour, whose edges stay hard however far it is stretched. */
  readonly isSolid?: boolean;
}

export type Designs = Record<string, Design>;

/** Where a picture lies in the sheet, in its pixels. */
export interface AtlasFrame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The pixels on each side that a sprite leaves out. */
  readonly inset: number;
}

export interface Sheet {
  readonly canvas: HTMLCanvasElement;
  readonly frames: Readonly<Record<string, AtlasFrame>>;
}

/** SVG by name, as the build packs it. */
export type Atlas = Readonly<Record<string, string>>;

const GAP = 2;
export const FONT = 'ui-monospace, Menlo, Consolas, monospace';

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  // Kept in memory and not on the graphics card, it outlives a lost context.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

function heightPerWidth(svg: string | undefined): number {
  const box = svg?.match(/viewBox="\S+ \S+ (\S+) ([^"]+)"/);
  return box ? Number(box[2]) / Number(box[1]) : 1;
}

/** Shelves, tallest first, in a roughly square sheet. */
function shelve(atlas: Atlas, designs: Designs, pixelsPerCell: number): Record<string, AtlasFrame> {
  const boxes = Object.entries(designs).map(([name, { size, drawing, isSolid }]) => {
    const width = Math.max(4, Math.ceil(size * pixelsPerCell));
    return {
      name,
      inset: isSolid ? 1 : 0,
      width,
      height: Math.round(width * heightPerWidth(atlas[drawing ?? ''])),
    };
  });
  const side = Math.sqrt(boxes.reduce((area, box) => area + (box.width + GAP) * (box.height + GAP), 0)) * 1.1;
  const frames: Record<string, AtlasFrame> = {};
  let [x, y, nextShelf] = [GAP, GAP, GAP];
  for (const { name, width, height, inset } of boxes.sort((one, other) => other.height - one.height)) {
    if (x + width > side) [x, y] = [GAP, nextShelf];
    frames[name] = { x, y, width, height, inset };
    x += width + GAP;
    nextShelf = Math.max(nextShelf, y + height + GAP);
  }
  return frames;
}

/** Lays out a sheet as sharp as `pixelsPerCell` asks, or as the largest texture allows. */
export function pack(
  atlas: Atlas,
  designs: Designs,
  pixelsPerCell: number,
  mostSide: number,
): { frames: Sheet['frames']; width: number; height: number } {
  const frames = shelve(atlas, designs, pixelsPerCell);
  const width = GAP + Math.max(...Object.values(frames).map((frame) => frame.x + frame.width));
  const height = GAP + Math.max(...Object.values(frames).map((frame) => frame.y + frame.height));
  const excess = Math.max(width, height) / mostSide;
  return excess > 1
    ? pack(atlas, designs, (pixelsPerCell * 0.98) / excess, mostSide)
    : { frames, width, height };
}

export function placeDrawing(svg: string, design: Omit<Design, 'size'>, frame: AtlasFrame): string {
  const { colours = {}, recolour, opacity = 1 } = design;
  return svg
    .replace(/((?:fill|stroke|color)=")(#\w+)/g, (_, lead, colour) => lead + (recolour?.(colour) ?? colour))
    .replace(/var\(--(\w+)[^)]*\)/g, (_, name) => colours[name])
    .replace('<svg', `<svg x="${frame.x}" y="${frame.y}" width="${frame.width}" height="${frame.height}"`)
    .replace(/.*/, `<g opacity="${opacity}">$&</g>`);
}

function write(context: CanvasRenderingContext2D, character: string, { x, y, width }: AtlasFrame): void {
  context.font = `bold ${width}px ${FONT}`;
  const ink = context.measureText(character);
  const [left, right] = [ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight];
  const [above, below] = [ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent];
  // Centred on its ink and made to fit, whether it is a full stop or an emoji.
  const scale = Math.min(1.4, (0.9 * width) / Math.max(left + right, above + below, 1));
  context.setTransform(scale, 0, 0, scale, x + width / 2, y + width / 2);
  context.fillText(character, (left - right) / 2, (above - below) / 2);
}

/** Draws all the designs on one canvas. */
export async function rasterise(
  atlas: Atlas,
  designs: Designs,
  pixelsPerCell: number,
  mostSide: number,
): Promise<Sheet> {
  for (const { drawing } of Object.values(designs))
    if (drawing && !(drawing in atlas)) throw new Error(`There is no drawing "${drawing}" in assets/.`);
  const { frames, width, height } = pack(atlas, designs, pixelsPerCell, mostSide);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const drawings = Object.entries(designs).map(([name, design]) =>
    design.drawing ? placeDrawing(atlas[design.drawing], design, frames[name]) : '',
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${canvas.width}" height="${canvas.height}">${drawings.join('')}</svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();

  const context = contextOf(canvas);
  context.drawImage(image, 0, 0);
  for (const [name, { character, colours, opacity = 1 }] of Object.entries(designs)) {
    if (!character) continue;
    context.fillStyle = colours?.main ?? '';
    context.globalAlpha = opacity;
    write(context, character, frames[name]);
  }
  return { canvas, frames };
}

/** Copies a picture to a context that measures in cells, centred on `x`, `y`. */
export function stamp(
  context: CanvasRenderingContext2D,
  sheet: Sheet,
  name: string,
  [x, y]: readonly [number, number],
  size = 1,
  angle = 0,
): void {
  const frame = sheet.frames[name];
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.drawImage(
    sheet.canvas,
    frame.x,
    frame.y,
    frame.width,
    frame.height,
    -size / 2,
    -size / 2,
    size,
    size,
  );
  context.restore();
}

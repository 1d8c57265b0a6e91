import { clamp } from './maths';

/** The transform on the field's container: a cell's side and the field's top left corner, in CSS pixels. */
export interface Camera {
  readonly cellSize: number;
  readonly left: number;
  readonly top: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A part of the field, in cells from its top left corner. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** What a camera is pointed at, in cells. `margin` is the band round the field. */
export interface Target {
  readonly field: Size;
  readonly margin: number;
  readonly x: number;
  readonly y: number;
}

/** Puts the target in the middle of the viewport, or as near as it can without looking past the field's band. */
export function lookAt({ field, margin, x, y }: Target, viewport: Size, cellSize: number): Camera {
  const band = margin * cellSize;
  const offset = (side: keyof Size, middle: number): number => {
    const spare = viewport[side] - field[side] * cellSize;
    return spare >= 0 ? spare / 2 : clamp(viewport[side] / 2 - middle * cellSize, spare - band, band);
  };
  return { cellSize, left: offset('width', x), top: offset('height', y) };
}

export function visibleArea({ cellSize, left, top }: Camera, { width, height }: Size): Area {
  return {
    left: -left / cellSize,
    top: -top / cellSize,
    right: (width - left) / cellSize,
    bottom: (height - top) / cellSize,
  };
}

export function intersect(one: Area, other: Area): Area {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

export function grow({ left, top, right, bottom }: Area, across: number, down = across): Area {
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
}

export function contains(outer: Area, inner: Area): boolean {
  return (
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.right >= inner.right &&
    outer.bottom >= inner.bottom
  );
}

/** Moves each side outwards to a whole `1 / parts` of a cell. */
export function roundOut({ left, top, right, bottom }: Area, parts = 1): Area {
  return {
    left: Math.floor(left * parts) / parts,
    top: Math.floor(top * parts) / parts,
    right: Math.ceil(right * parts) / parts,
    bottom: Math.ceil(bottom * parts) / parts,
  };
}

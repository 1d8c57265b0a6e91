export const TURN = Math.PI * 2;
export const EIGHTH = TURN / 8;
/** A time so long ago that whatever began then is over. */
export const NEVER = -1e9;

export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(value, most));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 at both ends and 1 half way; 0 outside. */
export function hump(share: number): number {
  return share <= 0 || share >= 1 ? 0 : Math.sin(share * Math.PI);
}

/** From 0 to 1, overshooting a little on the way. */
export function pop(share: number): number {
  const left = clamp(share) - 1;
  return 1 + left * left * (3.2 * left + 2.2);
}

/** The shortest turn between two angles. */
export function turnBetween(from: number, to: number): number {
  return to - from - Math.round((to - from) / TURN) * TURN;
}

/** Looks random, from 0 up to 1, and is the same each time for the same whole numbers. */
export function noise(seed: number, salt = 0): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

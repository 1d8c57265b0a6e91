import type { Sounds } from '../../engine/sounds';

/** Spencer crunches his apples. */
export const sounds: Sounds = { 'eat:apple': 'crunch' };

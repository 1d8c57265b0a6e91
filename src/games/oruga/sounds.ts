import type { Sounds } from '../../engine/sounds';

/** The original's tick and its two buzzers. */
export const sounds: Sounds = { step: 'oruga-tick', eat: 'oruga-clover', crash: 'oruga-crash' };

import type { Sounds } from '../../engine/sounds';

/** The forest floor: dry leaves underfoot, and bugs that click and scuttle. */
export const sounds: Sounds = { step: 'patter', 'eat:bug': 'click', leave: 'scuttle', hop: 'scuttle' };

import type { Sounds } from '../../engine/sounds';

/** The maze: soft steps, so that bites, swallows and hatchings stand out. */
export const sounds: Sounds = { step: 'patter', 'eat:frog': 'croak', 'eat:egg': 'crunch' };

import type { Sounds } from '../../engine/sounds';

/** The usual sounds, and a rustle when the butterfly gives up waiting. */
export const sounds: Sounds = { leave: 'rustle' };

import type { Sounds } from '../../engine/sounds';

/** The pond: drips, a croak, a plop as a frog leaves and a clunk for its brick. Five frogs' hops would be a din. */
export const sounds: Sounds = {
  step: 'drip',
  'eat:frog': 'croak',
  leave: 'plop',
  sprout: 'clunk',
  hop: null,
};

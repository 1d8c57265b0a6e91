import type { Look } from '../../engine/look';

/** An orchard with hedges. Retro uses the Atari ST's palette. */
export const look: Look = {
  creature: 'snake',
  surround: { day: '#e6ecc2', night: '#18261d' },
  ground: { day: '#c2df86', night: '#2b4640' },
  hedge: { day: '#4f9f4a', night: '#3f8052' },
  skin: { head: '#ffb92e', body: '#fba81f', mark: '#9c4a17' },
  pattern: 'diamonds',
  food: '#e5423a',
  border: 'thorns',
  decor: ['tuft', 'tuft', 'leaf', 'daisy'],
  patches: '#3f9440',
  blossom: true,
  retro: {
    background: '#000000',
    wall: '#496ddb',
    head: '#ffff49',
    body: '#49db49',
    food: '#ff2424',
    danger: '#db6dff',
    ink: '#ffffff',
  },
};

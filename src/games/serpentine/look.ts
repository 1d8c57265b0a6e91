import type { Look } from '../../engine/look';

/** A hedge maze at dusk. Retro uses the Apple II's six colours. */
export const look: Look = {
  creature: 'snake',
  surround: { day: '#e2d8ea', night: '#17152a' },
  ground: { day: '#4d4276', night: '#262345' },
  hedge: { day: '#2a7558', night: '#27654f' },
  skin: { head: '#5cb6ff', body: '#48a5fa', mark: '#e9f6ff' },
  pattern: 'diamonds',
  food: '#9bd84a',
  border: 'thorns',
  decor: ['pebble'],
  ambience: 'fireflies',
  teamAtGate: true,
  patches: '#2c2a6a',
  retro: {
    background: '#000000',
    wall: '#b030d0',
    head: '#14cffd',
    body: '#14cffd',
    food: '#14f53c',
    danger: '#ff6a3c',
    ink: '#ffffff',
  },
};

import type { Look } from '../../engine/look';

/** A flower bed. Retro uses the colours of Atari's 8-bit computers. */
export const look: Look = {
  creature: 'caterpillar',
  surround: { day: '#f1e4c8', night: '#211a1e' },
  ground: { day: '#e3c797', night: '#46373a' },
  hedge: { day: '#9650c8', night: '#a56ad6' },
  skin: { head: '#f2603c', body: '#ffcf33', mark: '#f29a1f' },
  pattern: 'spots',
  food: '#3fae49',
  border: 'flowers',
  decor: ['pebble', 'pebble', 'leaf'],
  patches: '#a86a3a',
  retro: {
    background: '#000000',
    wall: '#a459d0',
    head: '#fcd884',
    body: '#e8963c',
    food: '#5cd060',
    danger: '#a459d0',
    ink: '#ececec',
  },
};

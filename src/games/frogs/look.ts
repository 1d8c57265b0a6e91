import type { Look } from '../../engine/look';

/** A pond among reeds. Retro uses the colours of the Amiga's Workbench. */
export const look: Look = {
  creature: 'snake',
  place: 'pond',
  surround: { day: '#d6ecdf', night: '#11222b' },
  ground: { day: '#b6e2f6', night: '#1f4657' },
  hedge: { day: '#8a5a36', night: '#a87048' },
  skin: { head: '#3f7df0', body: '#336fe3', mark: '#cfe6ff' },
  pattern: 'spots',
  food: '#4fb01c',
  border: 'reeds',
  decor: ['lily'],
  ambience: 'ripples',
  patches: '#1e8fb8',
  retro: {
    background: '#aaaaaa',
    wall: '#111111',
    head: '#0033aa',
    body: '#0055dd',
    food: '#007700',
    danger: '#aa3300',
    ink: '#ffffff',
  },
};

import type { Look } from '../../engine/look';

/** A lawn edged with flowers. Retro is the green screen of an early mobile phone. */
export const look: Look = {
  creature: 'snake',
  place: 'lawn',
  surround: { day: '#dcebc0', night: '#16261f' },
  ground: { day: '#b5dd72', night: '#33594a' },
  hedge: { day: '#4a9a48', night: '#4f9160' },
  skin: { head: '#1fa6b0', body: '#1898a6', mark: '#ffe58a' },
  pattern: 'diamonds',
  food: '#e5423a',
  border: 'flowers',
  decor: ['tuft', 'tuft', 'tuft', 'daisy'],
  patches: '#58a83c',
  retro: {
    background: '#a9c46c',
    wall: '#5c7a3c',
    head: '#14200f',
    body: '#14200f',
    food: '#37501f',
    danger: '#14200f',
    ink: '#14200f',
  },
};

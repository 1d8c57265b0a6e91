import type { OptionPictures } from '../../engine/option-picture';

const ORCHARD = { skin: ['#f2c23c', '#7a5510'] } as const;

export const optionPictures: OptionPictures = {
  original: {
    ...ORCHARD,
    body: 'M-4 50H12q8 0 8-8v-4q0-8 8-8',
    head: [32, 30, 0],
    sprites: [['apple', 62, 29, 28]],
  },
  'snake-byte': {
    ...ORCHARD,
    body: 'M-4 50H20',
    head: [24, 50, 0],
    sprites: [
      ['apple', 64, 49, 22],
      ['plum', 18, 18, 26],
      ['plum', 62, 20, 26],
    ],
    signs: 'M32 17l9-10 8 7',
  },
};

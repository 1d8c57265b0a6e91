import type { OptionPictures } from '../../engine/option-picture';

const FOREST = { ground: '#c9b07c', skin: ['#f08a3c', '#7c3a12'] } as const;

export const optionPictures: OptionPictures = {
  original: {
    ...FOREST,
    body: 'M-4 50H12q8 0 8-8v-4q0-8 8-8',
    head: [32, 30, 0],
    sprites: [['bug', 62, 30, 28]],
  },
  drawing: { ...FOREST, body: 'M14 54V28L36 10 58 28V54H36V42', head: [36, 38, -90] },
  'grow-and-shrink': {
    ...FOREST,
    body: 'M12 32H58',
    head: [61, 32, 0],
    signs: 'M22 13h36M27 8l-5 5 5 5M53 8l5 5-5 5M16 52h18l-5-5m5 5l-5 5M64 52H46l5-5m-5 5l5 5',
  },
  calming: {
    ...FOREST,
    fills: [['M62 27C42 14 55 2 62 11 69 2 82 14 62 27z', '#ee5d84']],
    body: 'M8 48C50 50 44 14 27 14S10 46 52 46',
    head: [56, 46, 0],
  },
  herpetologist: {
    ...FOREST,
    body: 'M2 64L30 36',
    head: [33, 33, -45],
    sprites: [
      ['bug', 58, 14, 22],
      ['rock', 60, 47, 26],
      ['power-ghost', 15, 16, 24],
    ],
  },
};

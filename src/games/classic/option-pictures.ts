import type { OptionPictures } from '../../engine/option-picture';

const disc = (x: number, y: number, r: number): string => `M${x - r} ${y}a${r} ${r} 0 100-.01z`;
const flower = (x: number, y: number) =>
  [
    ['flower-stem', x, y + 3, 28],
    ['flower-head', x, y - 3, 24],
  ] as const;

export const optionPictures: OptionPictures = {
  portals: {
    body: 'M-4 46H18M60 18V36',
    head: [60, 42, 90],
    sprites: [
      ['warp', 20, 46, 30],
      ['apple', 20, 45, 19],
      ['warp', 60, 16, 30],
      ['apple', 60, 15, 19],
    ],
    signs: 'M18 26Q22 12 39 13M35 8l5 5-5 5',
  },
  keys: {
    body: 'M-4 52H14q8 0 8-8',
    head: [22, 42, -90],
    sprites: [
      ['key-round', 22, 17, 30],
      ['apple', 57, 26, 30],
      ['lock-round', 59, 40, 30],
    ],
  },
  toadstools: {
    body: 'M-4 22H10q8 0 8 8v4q0 8 8 8',
    head: [28, 42, 0],
    sprites: [
      ['toadstool', 59, 39, 36],
      ['apple', 42, 14, 20],
    ],
  },
  runaway: {
    body: 'M-4 48H18',
    head: [20, 48, 0],
    sprites: [['apple', 62, 19, 28]],
    signs: 'M38 50q2-12 8-2M48 46q0-8 4-11M34 16h9M37 24h7',
  },
  flip: {
    body: 'M58 33H24',
    head: [22, 33, 180],
    sprites: [['apple', 67, 32, 20]],
    signs: 'M24 16Q40 4 56 16M56 9v7h-7M56 50Q40 62 24 50M24 57v-7h7',
  },
  night: {
    ground: '#1b2b45',
    fills: [
      [disc(26, 40, 23), '#4d7060'],
      [disc(26, 40, 18), '#b5dd72'],
      [disc(64, 44, 12), '#b5dd72'],
      ['M62 6a10 10 0 109 14A9 9 0 0162 6z', '#ffe58a'],
    ],
    body: 'M13 46q4-6 12-6',
    head: [28, 40, 0],
    sprites: [['apple', 64, 43, 19]],
  },
  sprint: {
    fills: [
      [disc(56, 26, 15), '#fffdf4'],
      ['M56 26V11a15 15 0 0113 22z', '#ffd45e'],
    ],
    body: 'M-4 52H30',
    head: [33, 52, 0],
    signs: `${disc(56, 26, 15)}M56 17v9l6 4M52 6h8M10 34h16M16 26h14`,
  },
  gentle: {
    fills: [['M40 29C18 15 32 1 40 12 48 1 62 15 40 29z', '#ee5d84']],
    body: 'M-4 38H8q6 0 10 4t10 4h10',
    head: [42, 46, 0],
    sprites: flower(66, 42),
  },
  flowers: { sprites: [...flower(24, 26), ...flower(54, 36)] },
  bonus: { sprites: [['butterfly', 40, 32, 48]] },
};

import type { GameInfo } from '../../engine/game';

export const info: GameInfo = {
  id: 'slither',
  name: 'Slither',
  garments: [
    { kind: 'hat', id: 'straw', order: 1, medal: 'not-a-scratch' },
    { kind: 'fruit', id: 'pear', order: 1, medal: 'ten-orchards', colours: ['#f5dc4a'] },
    { kind: 'fruit', id: 'orange', order: 8, medal: 'thirty-orchards', colours: ['#ff9d26'] },
  ],
};

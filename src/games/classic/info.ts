import type { GameInfo } from '../../engine/game';

export const info: GameInfo = {
  id: 'classic',
  name: 'Classic',
  garments: [
    { kind: 'pattern', id: 'candy', order: 1, medal: 'basketful', colours: ['#f0568c', '#ffffff'] },
    { kind: 'pattern', id: 'jewels', order: 10, medal: 'full-lawn', colours: ['#eba410', '#e0284a'] },
    { kind: 'hat', id: 'apple', order: 0.5, medal: 'apple-picker' },
    { kind: 'hat', id: 'chef', order: 9, medal: 'harvest' },
  ],
};

import type { GameInfo } from '../../engine/game';

export const info: GameInfo = {
  id: 'serpentine',
  name: 'Serpentine',
  garments: [
    { kind: 'pattern', id: 'tiger', order: 3, medal: 'mouthful', colours: ['#f58a1f', '#3a2014'] },
    { kind: 'hat', id: 'bobble', order: 5, medal: 'hatchling' },
    { kind: 'fruit', id: 'lemon', order: 6, medal: 'twenty-mazes', colours: ['#fff04a'] },
  ],
};

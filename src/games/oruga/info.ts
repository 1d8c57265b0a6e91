import type { GameInfo } from '../../engine/game';

export const info: GameInfo = {
  id: 'oruga',
  name: 'Oruga',
  garments: [
    { kind: 'hat', id: 'garland', order: 7, medal: 'four-gardens' },
    { kind: 'fruit', id: 'peach', order: 7, medal: 'last-garden', colours: ['#ffab7a'] },
  ],
};

import type { GameInfo } from '../../engine/game';

export const info: GameInfo = {
  id: 'frogs',
  name: 'Frogs',
  garments: [
    { kind: 'pattern', id: 'scales', order: 2, medal: 'pond-prowler', colours: ['#0f9c9c', '#b8fff0'] },
    { kind: 'fruit', id: 'watermelon', order: 5, medal: 'doing-well', colours: ['#f5485e'] },
  ],
};

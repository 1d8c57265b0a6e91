import type { GameInfo } from '../../engine/game';

export const info: GameInfo = {
  id: 'arena',
  name: 'Arena',
  garments: [
    { kind: 'pattern', id: 'melon', order: 7, medal: 'glutton', colours: ['#f5566a', '#2c1a24'] },
    { kind: 'hat', id: 'pirate', order: 4, medal: 'champion' },
    { kind: 'hat', id: 'viking', order: 10, medal: 'giant-killer' },
  ],
};

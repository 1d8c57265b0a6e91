import type { GameInfo } from '../../engine/game';

export const info: GameInfo = {
  id: 'bug-hunt',
  name: 'Bug Hunt',
  garments: [
    { kind: 'pattern', id: 'patchwork', order: 8, medal: 'full-grown', colours: ['#d9534a', '#ffe2a8'] },
    { kind: 'hat', id: 'antennae', order: 6, medal: 'collector' },
    { kind: 'fruit', id: 'carrot', order: 4, medal: 'field-guide', colours: ['#ff8526'] },
  ],
};

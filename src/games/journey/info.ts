import type { GameInfo } from '../../engine/game';

export const info: GameInfo = {
  id: 'journey',
  name: 'Journey',
  garments: [
    { kind: 'pattern', id: 'lightning', order: 4, medal: 'short-cut', colours: ['#7a4ce0', '#ffe83e'] },
    { kind: 'pattern', id: 'vine', order: 5, stars: 30, colours: ['#a8642e', '#c6f57a'] },
    { kind: 'pattern', id: 'starry', order: 9, stars: 100, colours: ['#3c40b8', '#ffe58a'] },
    { kind: 'hat', id: 'bow', order: 2, stars: 10 },
    { kind: 'hat', id: 'wizard', order: 8, medal: 'not-a-step-wasted' },
    { kind: 'hat', id: 'crown', order: 12, medal: 'journeys-end' },
    { kind: 'fruit', id: 'strawberry', order: 2, stars: 60, colours: ['#f5484e'] },
    { kind: 'fruit', id: 'pineapple', order: 9, stars: 150, colours: ['#ffc42e'] },
  ],
};

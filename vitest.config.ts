import { defineConfig } from 'vitest/config';
import { messages } from './scripts/build/messages.ts';
import { pictures } from './scripts/build/pictures.ts';

/** These run the built command, play thousands of steps, or wait for a second tab. */
const SLOW = [
  'test/cli/{arena,old-replays,play,serve}.test.ts',
  'test/audio/{music,sprite}.test.ts',
  'test/autopilot/*.test.ts',
  'test/games/arena/matches.test.ts',
  'test/games/{every-game,pockets}.test.ts',
  'test/games/*/{command,pilot,properties}.test.ts',
  'test/games/serpentine/{enemies,mazes}.test.ts',
  'test/net/*.test.ts',
  'test/render/views.test.ts',
  'test/storage/two-tabs.test.ts',
  'test/released/{replays,storage}.test.ts',
];

export default defineConfig({
  plugins: [messages(), pictures()],
  test: {
    setupFiles: ['test/support/seed.ts', 'test/support/english.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: SLOW },
      },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
  },
});

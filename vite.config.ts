import { defineConfig } from 'vite';
import { atlas } from './scripts/build/atlas.ts';
import { browsers } from './scripts/build/browsers.ts';
import { chunks } from './scripts/build/chunks.ts';
import { messages } from './scripts/build/messages.ts';
import { pictures } from './scripts/build/pictures.ts';
import { pwa } from './scripts/build/pwa.ts';
import { sounds } from './scripts/build/sounds.ts';

export default defineConfig({
  // Relative addresses let the site work from any folder of any host.
  base: './',
  plugins: [browsers(), messages(), atlas(), pictures(), sounds(), chunks(), pwa()],
  // For `npm run dev`. Its first look for packages reads neither tsconfig's JSX setting nor the compiled messages.
  optimizeDeps: {
    include: ['@messageformat/runtime', '@messageformat/runtime/lib/cardinals'],
    rolldownOptions: { transform: { jsx: { importSource: 'preact' } } },
  },
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
  },
});

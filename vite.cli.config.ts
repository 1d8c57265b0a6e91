import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'bin',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'snake-garden.js', codeSplitting: false } },
  },
});

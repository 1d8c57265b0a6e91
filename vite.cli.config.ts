import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { messages } from './scripts/build/messages.ts';

export default defineConfig({
  plugins: [messages()],
  publicDir: false,
  // Node has TextDecoder too, so the decoder's browser build does, without its tables of old encodings.
  ssr: { noExternal: true, resolve: { conditions: ['browser', 'module'] } },
  // The browser build of `ws` is only a stub, and its native helpers cannot be bundled.
  resolve: { alias: { ws: fileURLToPath(import.meta.resolve('ws')) } },
  define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'bin',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { output: { entryFileNames: 'snake-garden.js', codeSplitting: false } },
  },
});

// Runs a TypeScript script through Vite, which also understands the `?raw` imports of the level files.
import { resolve } from 'node:path';
import { runnerImport } from 'vite';

const [script] = process.argv.splice(2, 1);
await runnerImport(resolve(script));

import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

/**
 * Left alone, the bundler makes a file of every module that two screens share, and small files compress badly.
 * A group also takes in whatever its modules import, unless an earlier group has it.
 */
const GROUPS = [
  // The pilot's worker loads these two as well, so nothing in them may touch the page. The first is what the
  // home screen needs of the engine.
  {
    name: 'catalogue',
    test: /preload-helper|valibot|messageformat|make-plural|src\/games\/index|src\/engine\/(hash|message|options)/,
  },
  // Classic is the first game, and its look is that of the editor's levels.
  {
    name: 'engine',
    test: /src\/engine\/(?!recording|level\.)|classic\/(look|game)\./,
  },
  // The games with built-in levels need these in the worker too.
  { name: 'level-text', test: /src\/formats\/levels\/(text|gates|piece-checks)\./ },
  { name: 'home', test: /src\/main\.ts/ },
  // What the menus share with the play screen, which would otherwise bring them its sound.
  {
    name: 'shared',
    test: /src\/(storage\/(levels|saves)|input\/key-map|platform\/device|render\/(camera|follow|palette|load-atlas|sheet|seat-looks|garden\/skins)|play\/score-table|ui\/launch-history|ui\/game-view\/FieldView)\./,
  },
  { name: 'play', test: /src\/ui\/screens\/play\/screen/ },
  // Only Pixi's `Graphics` uses these, but its renderer imports them, so the next group would take them in.
  { name: 'earcut', test: /earcut|pixi\.js\/lib\/utils\/utils\./, includeDependenciesRecursively: false },
  // What the stage takes of Pixi. Its index would bring the whole library, so these are named one by one.
  {
    name: 'pixi',
    test: /pixi\.js\/lib\/(.*\/(WebGLRenderer|Sprite|Mesh)|.*\/(browser|webworker)Ext|(rendering|spritesheet|unsafe-eval|scene\/mesh)\/init)\.mjs/,
  },
  {
    name: 'widgets',
    test: /src\/(ui\/components|formats\/link-code|platform\/save-file|play\/remote-pilot)\b/,
  },
  { name: 'level-files', test: /src\/ui\/level-import\// },
  { name: 'editor', test: /src\/ui\/screens\/(editor|level)\// },
];

const WORKER_ADDRESS = /(?<=new Worker\()new URL\('([^']+)', import\.meta\.url\)/;

/** Vite bundles a worker apart, with its own copy of every game. As one more entry, it shares the page's files. */
function workersShareChunks(): Plugin {
  return {
    name: 'snake-garden:workers-share-chunks',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { code: WORKER_ADDRESS },
      handler(code, id) {
        return code.replace(WORKER_ADDRESS, (_address, path) => {
          const file = this.emitFile({ type: 'chunk', id: resolve(dirname(id), path) });
          return `import.meta.ROLLUP_FILE_URL_${file}`;
        });
      },
    },
  };
}

function groupedChunks(): Plugin {
  return {
    name: 'snake-garden:grouped-chunks',
    config: () => ({
      build: {
        rolldownOptions: { output: { codeSplitting: { groups: GROUPS } } },
        // Its lists cost more than they save on a site that is cached whole, and a worker cannot preload.
        modulePreload: false,
      },
    }),
  };
}

/** How the site's code is divided into files. */
export function chunks(): Plugin[] {
  return [groupedChunks(), workersShareChunks()];
}

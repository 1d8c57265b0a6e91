// How the site's code is divided into files. Left alone, the bundler makes a file of every set of modules that two
// screens share, and a player waits longer for round trips than for bytes.
import type { Plugin, Rolldown } from 'vite';

/** What loads lazily, besides a language and a package that we `import()`. Any other `import()` splits nothing. */
const LAZY =
  /\/src\/(?:ui\/screens\/([\w-]+)\/screen\.tsx|games\/([\w-]+)\/game\.ts|render\/(stage|canvas-renderer)\.ts)$/;
/** In characters of source. A screen with less code of its own goes with the other menus. */
const SMALL_SCREEN = 60_000;
/** Likewise for the pieces of Pixi, which the bundler divides by what loads them. */
const SMALL_PIECE = 100_000;

const packageOf = (id: string): string | undefined => /.*\/node_modules\/@?([\w.-]+)/.exec(id)?.[1];
const isLibrary = (id: string): boolean => Boolean(packageOf(id)) || id.startsWith('\0vite/');

/** Each module's file. A module goes where all that need it will find it, so no two files import each other. */
function divide(graph: Rolldown.PluginContext): Map<string, string> {
  const info = (id: string) => graph.getModuleInfo(id) as Rolldown.ModuleInfo;
  const languages = [...graph.getModuleIds()].filter((id) => id.includes('virtual:messages/'));
  const ids = [...graph.getModuleIds()].filter((id) => !languages.includes(id));

  const lazyName = (id: string): string | undefined => {
    const [, screen, game, renderer] = LAZY.exec(id) ?? [];
    if (screen || game) return screen ? `screen-${screen}` : `game-${game}`;
    return info(id).dynamicImporters.every(isLibrary) ? renderer : (renderer ?? packageOf(id));
  };
  const atStart = new Set([...ids.filter((id) => info(id).isEntry), ...languages]);
  for (const id of atStart) for (const next of info(id).importedIds) atStart.add(next);
  const neededBy = (root: string): Set<string> => {
    const found = new Set([root]);
    for (const id of found) {
      const { importedIds, dynamicallyImportedIds } = info(id);
      const unsplit = atStart.has(id) ? [] : dynamicallyImportedIds.filter((each) => !lazyName(each));
      for (const next of [...importedIds, ...unsplit]) found.add(next);
    }
    return found;
  };
  const parts = ids.flatMap((id) => {
    const name = lazyName(id);
    return name ? [{ name, modules: neededBy(id) }] : [];
  });

  const fileOf = (id: string): string => {
    const users = parts.filter(({ modules }) => modules.has(id)).map(({ name }) => name);
    const games = users.filter((name) => name.startsWith('game-'));
    // A file changes with any that it names. The app names them all, so what games and libraries need is kept out of it.
    if (atStart.has(id)) return isLibrary(id) ? 'libraries' : games.length > 0 ? 'engine' : 'app';
    const isInPlay = users.includes('screen-play');
    if (users.includes('canvas-renderer') || (isLibrary(id) && users.includes('stage'))) return 'pixi';
    if (users.length === 1 && !isInPlay) return users[0];
    if (isInPlay || users.includes('stage')) return games.length > 0 ? 'rules' : 'game-view';
    return games.length > 1 ? 'rules' : (games[0] ?? 'menus');
  };
  const files = new Map(ids.map((id) => [id, fileOf(id)]));
  for (const { name } of parts.filter((part) => part.name.startsWith('screen-'))) {
    const own = ids.filter((id) => files.get(id) === name);
    const size = own.reduce((sum, id) => sum + (info(id).code?.length ?? 0), 0);
    for (const id of own) {
      if (size < SMALL_SCREEN) files.set(id, 'menus');
      else if (isLibrary(id)) files.set(id, `libraries-${name}`);
    }
  }
  return files;
}

export function chunks(): Plugin {
  let files = new Map<string, string>();
  const output: Rolldown.OutputOptions = {
    chunkFileNames: ({ name }) => `assets/${name.split('~')[0]}-[hash].js`,
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [
        {
          name: 'pixi',
          test: (id) => files.get(id) === 'pixi',
          entriesAware: true,
          entriesAwareMergeThreshold: SMALL_PIECE,
        },
        { debugName: 'parts', name: (id) => files.get(id) },
      ],
    },
  };
  return {
    name: 'snake-garden:chunks',
    apply: 'build',
    config: () => ({
      build: { chunkSizeWarningLimit: 1000, rolldownOptions: { preserveEntrySignatures: false, output } },
      // A worker is bundled apart, as one file.
      worker: { format: 'es', rolldownOptions: { output: { codeSplitting: false } } },
    }),
    buildEnd(error) {
      if (!error) files = divide(this);
    },
  };
}

import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';

const MODULE = 'virtual:pictures';
/** The folders of `assets` in each download. The home screen needs only the first. */
const PACKS = { cards: ['cards'], pictures: ['pictures', 'map', 'places', 'sprites'] };

function pack(folders: readonly string[]): string {
  const drawings = folders.flatMap((folder) =>
    readdirSync(`assets/${folder}`)
      .filter((file) => file.endsWith('.svg'))
      .map((file) => [
        `${folder}/${basename(file, '.svg')}`,
        readFileSync(`assets/${folder}/${file}`, 'utf8'),
      ]),
  );
  return JSON.stringify(Object.fromEntries(drawings));
}

/** `virtual:pictures` has the addresses of the drawings that the page shows, packed so that they cost two round trips. */
export function pictures(): Plugin {
  return {
    name: 'snake-garden:pictures',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return;
      const addresses = Object.entries(PACKS).map(([name, folders]) => {
        const source = pack(folders);
        return this.environment.mode === 'build'
          ? `${name}: import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: `${name}.json`, source })}`
          : `${name}: 'data:application/json;base64,${Buffer.from(source).toString('base64')}'`;
      });
      return `export default { ${addresses} };`;
    },
  };
}

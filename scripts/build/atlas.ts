import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ASSETS = fileURLToPath(new URL('../../assets', import.meta.url));
const FILE = 'atlas.json';
const MODULE = 'virtual:atlas';
const PIXEL_COLOURS = { '#': 'main', o: 'ink' };

/** Leaves a root element that the stage can place and size inside its own sheet. */
function minify(svg: string): string {
  return svg
    .replace(/<\?xml.*?\?>|<!--.*?-->|<title>.*?<\/title>/gs, '')
    .replace(/<svg[^>]*>/, (root) => root.replace(/\s(xmlns|width|height)="[^"]*"/g, ''))
    .replace(/\s+/g, ' ')
    .replaceAll('> <', '><')
    .trim();
}

function pixelsToSvg(rows: readonly string[]): string {
  const paths = Object.entries(PIXEL_COLOURS).map(([mark, colour]) => {
    const runs = rows.flatMap((row, y) =>
      [...row.matchAll(new RegExp(`${mark}+`, 'g'))].map((run) => `M${run.index} ${y}.5h${run[0].length}`),
    );
    return runs.length > 0 ? `<path d="${runs.join('')}" stroke="var(--${colour})"/>` : '';
  });
  return `<svg viewBox="0 0 8 8">${paths.join('')}</svg>`;
}

/** Each paragraph after the first is a line of names above their pictures, side by side. */
function readPixels(text: string): [name: string, svg: string][] {
  const [, ...paragraphs] = text.trim().split(/\r?\n\r?\n/);
  return paragraphs.flatMap((paragraph) => {
    const [names, ...rows] = paragraph.split('\n').map((line) => line.trim().split(/\s+/));
    return names.map((name, column): [string, string] => [
      `pixel-${name}`,
      pixelsToSvg(rows.map((row) => row[column])),
    ]);
  });
}

function readFolder(folder: string): string[][] {
  return readdirSync(join(ASSETS, folder))
    .filter((file) => file.endsWith('.svg'))
    .sort()
    .map((file) => [basename(file, '.svg'), minify(readFileSync(join(ASSETS, folder, file), 'utf8'))]);
}

/** Every drawing, by name. */
export function packAtlas(): Record<string, string> {
  const pixels = readPixels(readFileSync(join(ASSETS, 'creatures/pixels.txt'), 'utf8'));
  return Object.fromEntries([...['sprites', 'creatures', 'outfits'].flatMap(readFolder), ...pixels]);
}

/** `virtual:atlas` is the address of the packed drawings: a JSON asset, so that no script has to carry them. */
export function atlas(): Plugin {
  return {
    name: 'snake-garden:atlas',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return;
      if (this.environment.mode === 'dev') return `export default '/${FILE}';`;
      const file = this.emitFile({ type: 'asset', name: FILE, source: JSON.stringify(packAtlas()) });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
    configureServer(server) {
      server.middlewares.use(`/${FILE}`, (_request, response) => {
        response.setHeader('content-type', 'application/json');
        response.end(JSON.stringify(packAtlas()));
      });
    },
  };
}

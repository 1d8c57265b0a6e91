import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

const SHARED = '(shared)';
const folderOf = (path) => (path.startsWith(`screens${sep}`) ? path.split(sep)[1] : SHARED);

test('the screens’ folders make no circle, and what they share imports none of them', () => {
  const uses = new Map();
  const files = readdirSync('src/ui', { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  for (const file of files.filter((name) => name !== 'App.tsx'))
    for (const [, path] of readFileSync(join('src/ui', file), 'utf8').matchAll(
      /(?:from |import\(?\s?)'(\.[^']+)'/g,
    )) {
      const [from, to] = [folderOf(file), folderOf(join(dirname(file), path))];
      if (from !== to) uses.set(from, new Set(uses.get(from)).add(to));
    }
  const circleFrom = (trail) =>
    [...(uses.get(trail.at(-1)) ?? [])]
      .map((next) => (trail.includes(next) ? [...trail, next].join(' > ') : circleFrom([...trail, next])))
      .find(Boolean);
  expect(uses.get('today')).toContain('play');
  expect([...uses.keys()].map((folder) => circleFrom([folder])).filter(Boolean)).toEqual([]);
});

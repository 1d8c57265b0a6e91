import { allEdges, type Point } from '../../engine/field';
import { excerpt, InputError } from '../../engine/input-error';
import type { Level } from '../../engine/level';
import { findReach } from '../../engine/reach';
import { toField } from '../../engine/to-field';
import { levelOf } from './blank';
import { checkCount, checkSize, type Line, singleSpaced } from './lines';
import type { Notes } from './notes';
import { findSafeStart } from './safe-start';

const isGridStart = (text: string): boolean => text.toLowerCase() === 'start';

export function isNsnake(lines: readonly string[]): boolean {
  return lines.some(isGridStart);
}

export function readNsnake(given: readonly Line[], notes: Notes): Level[] {
  const lines = singleSpaced(given);
  const levels: Level[] = [];
  const unused: Line[] = [];
  let credits = { name: '', author: '' };
  for (let at = 0; at < lines.length; at++) {
    const text = lines[at].text.trim();
    const number = levels.length + 1;
    if (text.startsWith(';')) continue;
    if (isGridStart(text)) {
      const opening = at;
      while (at < lines.length && lines[at].text.trim().toLowerCase() !== 'end') at++;
      const grid = lines.slice(opening + 1, at);
      if (at === lines.length) {
        const rows = grid.findLastIndex((line) => line.text !== '') + 1;
        throw new InputError('nsnake.noEnd', {
          level: number,
          row: rows,
          line: lines[opening + rows].number,
        });
      }
      checkCount(levels.push({ ...readGrid(lines[opening], grid, number, notes), ...credits }));
      credits = { name: '', author: '' };
      continue;
    }
    const [, label, value] = /^(\w[\w ]{0,30})\s*=(.*)$/s.exec(text) ?? [];
    const key = label?.trim().toLowerCase();
    if (key === 'name' || key === 'author') credits[key] = notes.name(number, value.trim());
    else if (key) notes.add(number, 'levelFile.unusedSetting', { key: excerpt(key) });
    else unused.push(lines[at]);
  }
  notes.skip(unused);
  return levels;
}

function readGrid(opening: Line, grid: readonly Line[], number: number, notes: Notes): Level {
  const indent = opening.text.slice(0, opening.text.length - opening.text.trimStart().length);
  const isIndented = grid.every(({ text }) => text === '' || text.startsWith(indent));
  const cells = grid.map(({ text }) => text.slice(isIndented ? indent.length : 0).replace(/[^#@\s]/gu, '.'));
  const width = widthOf(cells);
  checkSize(opening, number, width, cells.length);

  const starts = cells.flatMap((row, y) => [...row.matchAll(/@/g)].map(({ index }): Point => [index, y]));
  if (starts.length > 1) notes.add(number, 'levelFile.manyStarts', { count: starts.length });
  const short = cells.findIndex((row) => row.length < width);
  if (short >= 0) notes.add(number, 'nsnake.shortRows', { line: grid[short].number });
  if (cells.some((row) => row.slice(0, width).includes('\t'))) notes.add(number, 'nsnake.tabs');
  const rows = cells.map((row) => row.slice(0, width).padEnd(width).replace(/[^#]/g, '.'));
  const drawn = levelOf(rows, { number, edges: allEdges('wrap'), start: starts[0] ?? null });
  const inner = withoutRing(drawn);
  if (inner) notes.add(number, 'nsnake.ringDropped');
  return inner ?? drawn;
}

/** The outer ring is nSnake's frame, which its teleport mode jumps. Null unless some room needs that jump. */
function withoutRing({ number, edges, rows, width, height, start }: Level): Level | null {
  if (width < 3 || height < 3) return null;
  const inside = rows.slice(1, -1).map((row) => row.slice(1, -1));
  const walled = levelOf(inside, { number, start: start && [start[0] - 1, start[1] - 1] });
  const from = walled.start ?? findSafeStart(walled)?.start;
  if (!from || !inside[from[1]]?.[from[0]]) return null;
  const wrapped = { ...walled, edges };
  const [without, withJump] = [walled, wrapped]
    .map(toField)
    .map((field) => findReach(field, field.cell(...from)).reachableCount);
  return withJump > without ? wrapped : null;
}

/** A space is a cell, except past the end of walls that run the whole way along the top and the bottom. */
function widthOf(rows: readonly string[]): number {
  const widest = (lengths: number[]): number => lengths.reduce((most, length) => Math.max(most, length), 0);
  const drawn = widest(rows.map((row) => row.trimEnd().length));
  const isWall = (row = ''): boolean => drawn > 0 && row.startsWith('#'.repeat(drawn));
  return isWall(rows[0]) && isWall(rows.at(-1)) ? drawn : widest(rows.map((row) => row.length));
}

import { STRAIGHT_DIRECTIONS } from '../../src/engine/direction';
import { readText } from '../../src/formats/levels/text';

const FOOD = ['apple', 'key', 'frog', 'bug'];

/** The cells that can be reached from `from` without `shut`, or as many as show that there are `enough`. */
function flood(field, from, shut, enough) {
  const found = new Set([from]);
  for (const cell of found) {
    if (found.size >= enough) break;
    for (const way of STRAIGHT_DIRECTIONS) {
      const next = field.next(cell, way);
      if (next >= 0 && next !== shut && !field.isSolid(next)) found.add(next);
    }
  }
  return found;
}

/** The food that one cell shuts into fewer cells than the longest snake has. It tries each cell, unlike the rules. */
export function trappedFood({ field, items, snakes, step }) {
  const length = Math.max(...snakes.map((snake) => snake.length));
  const enough = Math.min(length, field.cellsWith('open').length / 2);
  const isTrapped = ({ cell }) =>
    [...flood(field, cell, -1, enough + 1)].some(
      (mouth) => mouth !== cell && flood(field, cell, mouth, enough).size < enough,
    );
  // In a match, another snake may outgrow the pocket of an apple that nobody needs.
  const counts = ({ kind, bornAt }) => FOOD.includes(kind) && (snakes.length === 1 || bornAt === step);
  return items.filter((item) => counts(item) && !field.isSolid(item.cell) && isTrapped(item));
}

/** A row of 2×2 closets along the top, each with one door. */
function withClosets(width, height, margin) {
  const closets = ['..#', '..#', '.##'].map((part) => part.repeat(width).slice(0, width));
  const rows = [...closets, ...Array(height - 3).fill('.'.repeat(width))];
  rows[height - 2] = `..@`.padEnd(width, '.');
  if (!margin) return readText(rows.join('\n'))[0];
  const inner = rows.map((row) => `#${row.slice(0, 19)}.${row.slice(20)}#`.replace('@', '.'));
  return readText(['#'.repeat(width + 2), ...inner, '#'.repeat(width + 2)].join('\n'))[0];
}

export const POCKETED = { lawn: withClosets(15, 13), orchard: withClosets(38, 38, true) };

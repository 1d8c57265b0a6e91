import { expect, test } from 'vitest';
import { game as classic } from '../../src/games/classic/game';
import { game as slither } from '../../src/games/slither/game';
import { newGatedField } from '../../src/ui/editor/model/reshape';
import { search, TRIES } from '../../src/ui/editor/winnable/search';
import { levelFrom } from '../support/levels';

test('an empty field is cleared in Slither', async () => {
  const found = await search(slither, newGatedField(), () => true);
  expect(found.won).toBe(true);
  expect(found.eaten).toBeGreaterThanOrEqual(10);
});

test('a snake that is shut in by its own body finds no win on any seed', async () => {
  const trap = levelFrom('....@#', '..####');
  expect(await search(classic, trap, () => true)).toMatchObject({ won: false, tries: TRIES, eaten: 0 });
});

test('the search stops when it is told to', async () => {
  const found = await search(slither, newGatedField(), ({ eaten }) => eaten < 3);
  expect(found).toEqual({ won: false, tries: 1, eaten: 3, unfinished: true });
});

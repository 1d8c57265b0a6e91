import { expect, test } from 'vitest';
import { loadGame } from '../../src/games';
import { setupFor } from '../../src/play/launch';
import { firstChoice, setupOf } from '../../src/play/room-choice';

const arena = await loadGame('arena');
const choice = (options) => ({ ...firstChoice(arena), options });

test('a new room has no rivals, and chosen rivals give way to people', () => {
  expect(setupOf(arena, firstChoice(arena), 2, 1).options).toMatchObject({ players: 2, rivals: 0 });
  const rivals = [2, 4, 6].map((people) => setupOf(arena, choice({ rivals: 3 }), people, 1).options.rivals);
  expect(rivals).toEqual([3, 2, 0]);
});

test('six people are refused as a team, which would have nobody to play against', () => {
  expect(() => setupOf(arena, choice({ teams: true }), 6, 1)).toThrow(/team/);
});

test('five people are refused on one device', async () => {
  await expect(setupFor(arena, { options: { players: 5, rivals: 0 } })).rejects.toThrow('from 1 to 4');
});

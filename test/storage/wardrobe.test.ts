import { expect, test } from 'vitest';
import { GAMES, loadGame } from '../../src/games';
import { GARMENTS } from '../../src/games/garments';
import { hasMessage } from '../../src/i18n/translate';
import { isEarned, unlockedBy } from '../../src/ui/screens/wardrobe/prices';
import { newDevice, openTab, writeDisk } from './tabs';

const ids = (garments) => garments.map(({ id }) => id);

async function earned() {
  const { loadEarnings } = await import('../../src/ui/screens/wardrobe/earnings');
  const earnings = await loadEarnings();
  return ids(GARMENTS.filter((garment) => isEarned(garment, earnings))).sort();
}

test('every medal earns one garment, and every garment has a name', async () => {
  const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));
  const medals = games.flatMap((game) => game.medals.map((id) => `${game.id}/${id}`));
  expect(GARMENTS.flatMap(({ game, medal }) => (medal ? `${game}/${medal}` : [])).sort()).toEqual(
    medals.sort(),
  );
  expect(new Set(ids(GARMENTS)).size).toBe(GARMENTS.length);
  expect(GARMENTS.filter(({ kind, id }) => !hasMessage(`wardrobe.${kind}.${id}`))).toEqual([]);
});

test('a gain unlocks only what it has just reached', () => {
  expect(ids(unlockedBy({ game: 'classic', medals: ['basketful'] }))).toEqual(['candy']);
  expect(ids(unlockedBy({ stars: [28, 30] }))).toEqual(['vine']);
  expect(ids(unlockedBy({ stars: [30, 33], streak: [2, 3] }))).toEqual(['cap']);
  expect(unlockedBy({})).toEqual([]);
});

test('old medals and a streak long broken count, and all survives a restart and a backup', async () => {
  const day = (date) => [`daily/${date}`, { version: 1, data: { date, score: 3, zone: 0 } }];
  await writeDisk({
    'medal/classic/harvest': { version: 1, data: { game: 'classic', id: 'harvest', date: 1 } },
    ...Object.fromEntries(['01', '02', '03', '05', '06', '07', '08', '20'].map((n) => day(`2026-01-${n}`))),
  });
  const outfit = { hat: 'chef', fruit: 'cherries' };
  const first = await openTab();
  first.updateSettings({ outfit });
  const { text } = await first.exportBackup();
  expect((await openTab()).settings.value.outfit).toEqual(outfit);

  newDevice();
  const other = await openTab();
  expect(await earned()).toEqual(['cherries', 'daisies', 'party']);
  await other.importBackup(other.readBackup(text));
  expect(other.settings.value.outfit).toEqual(outfit);
  expect(await earned()).toEqual(['cap', 'chef', 'cherries', 'daisies', 'party']);
});

import { describe, expect, test } from 'vitest';
import { RELEASES } from './fixtures';
import { scoreTableOf } from './support';

describe.each(RELEASES)('$name', ({ fixture }) => {
  const { levels: ownLevels, tables } = fixture('score-tables.json');
  const games = [...new Set(tables.map(({ game }) => game))];

  test.each(games)('the score tables of %s keep their keys and English labels', async (id) => {
    const released = tables.filter(({ game }) => game === id);
    const now = [];
    for (const row of released) {
      const { options, level, levels, pack, assist = false } = row;
      now.push({
        ...row,
        table: await scoreTableOf(id, { options, level, layouts: ownLevels[levels], pack, assist }),
      });
    }
    expect(now).toEqual(released);
  });
});

import { describe, expect, test } from 'vitest';
import { RELEASES } from './fixtures';
import { dailyOn } from './support';

/** From this day on, the second release replaced the first one's rotation. */
const REPLACED_FROM = { 'release-1': '2027-02-01' };
/** Days after the last release, in which a copy that has not updated must still play the same game. */
const FIRST_RULES_UNTIL = '2027-01-07';

describe.each(RELEASES)('$name', ({ name, fixture }) => {
  const days = fixture('dailies.json').filter(({ date }) => date < (REPLACED_FROM[name] ?? '9999'));

  test('every day keeps its game, twist and seed, and the near ones their rules', async () => {
    for (const day of days) {
      const rules = day.date <= FIRST_RULES_UNTIL ? 1 : expect.any(Number);
      expect(await dailyOn(day.date)).toEqual({ ...day, rules });
    }
  });
});

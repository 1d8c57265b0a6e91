import { describe, expect, test } from 'vitest';
import { RELEASES } from './fixtures';
import { dailyOn, ROTATION_CHANGES } from './support';

/** How many rotations each release had. */
const ROTATIONS = { 'release-1': 1, 'release-2': 2 };

describe.each(RELEASES)('$name', ({ name, fixture, recordedOn }) => {
  const rotations = ROTATIONS[name];
  const days = fixture('dailies.json').map((day) => ({ ...day, rules: 1 }));

  test('its rotations give every day the same game', async () => {
    for (const day of days) expect(await dailyOn(day.date, rotations)).toEqual(day);
  });

  test('a later rotation changes no day before it, and none that had been played', async () => {
    const later = ROTATION_CHANGES.slice(rotations - 1);
    const isKept = ({ date }) => date <= recordedOn || later.every((from) => date < from);
    for (const day of days.filter(isKept)) expect(await dailyOn(day.date)).toEqual(day);
  });
});

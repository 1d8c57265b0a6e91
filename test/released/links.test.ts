import { describe, expect, test } from 'vitest';
import { RELEASES, releasedState } from './fixtures';
import { lastStateOf, openGameLink, openLevelLink, openReplayLink } from './support';

describe.each(RELEASES)('$name', ({ linksOf }) => {
  test.each(linksOf('level'))('the link to $name opens whole', async ({ link, levels, pack = '' }) => {
    expect(await openLevelLink(link)).toMatchObject({ levels, name: pack });
  });

  test.each(linksOf('replay'))('the link to $name plays to its end', async ({ link, recording, last }) => {
    const opened = await openReplayLink(link);
    expect(opened).toMatchObject(recording);
    expect(releasedState(await lastStateOf(opened))).toEqual(last);
  });

  test.each(linksOf('play', 'watch'))(
    'the link to $name begins the same game',
    async ({ link, setup: { rules, ...setup }, first }) => {
      const opened = await openGameLink(link);
      expect(opened.setup).toMatchObject(setup);
      // It begins a new game, which is played by today's rules.
      expect(opened.setup.rules).toBeGreaterThanOrEqual(rules);
      expect(releasedState(opened.first)).toEqual(first);
    },
  );
});

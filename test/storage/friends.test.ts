import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import '../support/seed';
import { aGame, newDevice, openTab, play, readDisk } from './tabs';

let made = 0;
const runOf = (score, check = ++made) => ({
  recording: { ...aGame('', score).recording, check, assist: false },
  result: { score, steps: 10 },
});
/** A link holds only what JSON does. */
const linkOf = (challenge, run) => JSON.parse(JSON.stringify({ challenge, run }));

async function person(name) {
  newDevice();
  const tab = await openTab();
  tab.updateSettings({ sharedName: name });
  const me = {
    tab,
    id: async () => (await tab.ownPlayer()).id,
    share: async (score, day, run = runOf(score)) => linkOf(await tab.sendChallenge(run, { day }), run),
    open: ({ challenge, run }) => tab.receiveChallenge(challenge, run),
    /** Returns what Send back does. */
    async race(link, score) {
      const { rival } = await me.open(link);
      const run = runOf(score);
      const ghost = link.run.recording;
      await play(tab, aGame(`game${made}`, score, { recording: run.recording, rival, ghost, table: null }));
      return async () => linkOf(await tab.sendChallenge(run, { answers: rival }), run);
    },
    async against(other) {
      const friend = await tab.loadFriend(await other.id());
      if (!friend) return null;
      const { wins, losses, ties } = tab.tallyOf(friend);
      return `${wins}-${losses}-${ties} ${tab.turnOf(friend)}`;
    },
    backup: async () => (await tab.exportBackup()).text,
    restore: (text) => tab.importBackup(tab.readBackup(text)),
  };
  return me;
}
const two = async () => [await person('Ann'), await person('Bob')];

describe('a rally', () => {
  test('has the same tally on both sides, and one turn', async () => {
    const [ann, bob] = await two();
    const challenge = await ann.share(8);
    await bob.open(challenge);
    expect(await bob.against(ann)).toBeNull();
    await bob.race(challenge, 3);
    expect(await bob.against(ann)).toBe('0-1-0 mine');
    const sendBack = await bob.race(challenge, 12);
    await bob.race(challenge, 1);
    const reply = await sendBack();
    expect(await bob.against(ann)).toBe('1-0-0 theirs');
    expect(await ann.open(reply)).toMatchObject({ answered: { result: { score: 8 } }, isBeaten: false });
    expect(await ann.against(bob)).toBe('0-1-0 mine');
    expect(await ann.tab.loadFriendRuns(await bob.id())).toMatchObject({
      mine: { result: { score: 8 } },
      theirs: { recording: { score: 12 } },
    });

    await bob.open(await (await ann.race(reply, 20))());
    await ann.open(reply);
    await bob.open(challenge);
    expect([await ann.against(bob), await bob.against(ann)]).toEqual(['1-1-0 theirs', '1-1-0 mine']);
  });

  test('ends with an answer that falls short, which is no challenge, until a better one follows', async () => {
    const [ann, bob] = await two();
    const challenge = await ann.share(8);
    const reply = await (await bob.race(challenge, 2))();
    expect(await ann.open(reply)).toMatchObject({ isBeaten: true });
    expect([await ann.against(bob), await bob.against(ann)]).toEqual(['1-0-0 nobody', '0-1-0 nobody']);

    const sendBetter = await bob.race(challenge, 9);
    expect(await bob.against(ann)).toBe('1-0-0 mine');
    await ann.open(await sendBetter());
    await ann.open(reply);
    expect([await ann.against(bob), await bob.against(ann)]).toEqual(['0-1-0 mine', '1-0-0 theirs']);
  });

  test('counts nothing for one’s own link, and one round for a run that is shared twice', async () => {
    const [ann, bob] = await two();
    const run = runOf(5);
    const links = [await ann.share(5, undefined, run), await ann.share(5, undefined, run)];
    expect(await ann.open(links[0])).toMatchObject({ isOwn: true });
    await ann.race(links[0], 9);
    expect(await ann.tab.listFriends()).toEqual([]);
    for (const link of links) await bob.race(link, 5);
    expect(await bob.against(ann)).toBe('0-0-1 mine');
  });

  test('is a plain challenge to a third person, even one of the same name', async () => {
    const [ann, bob] = await two();
    const other = await person('Ann');
    const reply = await (await bob.race(await ann.share(8), 12))();
    expect((await other.open(reply)).answered).toBeUndefined();
    expect(await other.against(bob)).toBeNull();
    await bob.open(await (await other.race(reply, 13))());
    expect([await bob.against(ann), await bob.against(other)]).toEqual(['1-0-0 theirs', '0-1-0 mine']);
    expect(await other.against(bob)).toBe('1-0-0 theirs');
  });

  test('comes to one tally whatever is lost, repeated or late, once each has had a link', async () => {
    const move = fc.record({
      who: fc.nat(1),
      what: fc.constantFrom('share', 'open', 'race', 'answer', 'answer'),
      link: fc.nat(),
      score: fc.nat(3),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(move, { minLength: 5, maxLength: 9 }), async (moves) => {
        const people = await two();
        const links = [await people[0].share(2), await people[1].share(2)];
        const [first, second] = links;
        for (const { who, what, link, score } of moves) {
          const [me, chosen] = [people[who], links[link % links.length]];
          if (what === 'share') links.push(await me.share(score));
          else if (what === 'open') await me.open(chosen);
          else if (!(await me.open(chosen)).isOwn) {
            const sendBack = await me.race(chosen, score);
            if (what === 'answer') links.push(await sendBack());
          }
        }
        const [ann, bob] = people;
        const last = [await (await ann.race(second, 1))(), await (await bob.race(first, 3))()];
        await Promise.all([bob.open(last[0]), ann.open(last[1])]);
        const [wins, losses, ties] = (await ann.against(bob)).split(/[- ]/);
        expect(await bob.against(ann)).toContain(`${losses}-${wins}-${ties} `);
      }),
      { numRuns: 12 },
    );
  });

  test('counts a live match once', async () => {
    const [ann, bob] = await two();
    for (const match of ['room/1', 'room/1', 'room/2'])
      await ann.tab.countLiveResult(await bob.tab.ownPlayer(), match, 1);
    expect(await ann.against(bob)).toBe('2-0-0 nobody');
  });
});

describe('friends', () => {
  test('keep a nickname through later links, and come back whole from being forgotten', async () => {
    const [ann, bob] = await two();
    await bob.race(await ann.share(8, '2027-01-01'), 9);
    await bob.tab.renameFriend(await ann.id(), 'Sis');
    ann.tab.updateSettings({ sharedName: 'Annie' });
    await bob.open(await ann.share(4));
    expect(await bob.tab.listFriends()).toMatchObject([{ name: 'Annie', nickname: { name: 'Sis' } }]);
    const before = await readDisk();
    const undo = await bob.tab.forgetFriend(await ann.id());
    expect(JSON.stringify(await readDisk())).not.toContain(await ann.id());
    await undo();
    expect(await readDisk()).toEqual(before);
  });

  test('stop at a hundred, and a day’s table at thirty rows and fourteen days', async () => {
    const { tab, open } = await person('Ann');
    const now = vi.spyOn(Date, 'now');
    for (let index = 0; index < 101; index++) {
      now.mockReturnValue(1e12 + index);
      const from = { id: `friend${index}`, name: '', outfit: {} };
      await tab.countLiveResult(from, 'match', 0);
      const day = index < 31 ? '2027-01-20' : `2027-01-${String(index - 30).padStart(2, '0')}`;
      if (index < 45) await open({ challenge: { from, at: 1, day }, run: runOf(index) });
    }
    expect((await tab.listFriends()).map(({ id }) => id).slice(-1)).toEqual(['friend1']);
    const scores = (await tab.listDayRows('2027-01-20')).map(({ result }) => result.score);
    expect([scores.length, scores[0], scores.at(-1)]).toEqual([30, 30, 1]);
    expect([await tab.listDayRows('2027-01-01'), await tab.listDayRows('2027-01-02')]).toMatchObject([
      [],
      [{}],
    ]);
  });

  test('have one row a day each, their best', async () => {
    const [ann, bob] = await two();
    for (const score of [4, 9, 6]) await bob.open(await ann.share(score, '2027-01-01'));
    expect(await bob.tab.listDayRows('2027-01-01')).toMatchObject([{ result: { score: 9 } }]);
    expect(await bob.against(ann)).toBeNull();
  });
});

describe('a backup', () => {
  test('moves a player to a new device, where replies still find them, and counts nothing twice', async () => {
    const [ann, bob] = await two();
    await ann.open(await (await bob.race(await ann.share(8), 12))());
    const challenge = await ann.share(30);
    const older = await ann.backup();
    const phone = await person('Ann');
    await phone.id();
    expect((await phone.restore(older)).added).toMatchObject({ friends: 1 });
    expect(await phone.id()).toBe(await ann.id());
    await phone.open(await (await bob.race(challenge, 2))());
    expect((await phone.restore(older)).added).toMatchObject({ friends: 0, runs: 0 });
    await ann.restore(await phone.backup());
    for (const each of [ann, phone]) expect(await each.against(bob)).toBe('1-1-0 nobody');
    expect(await bob.against(ann)).toBe('1-1-0 nobody');
  });

  test('that is out of date is made good by the friend’s next reply', async () => {
    const [ann, bob] = await two();
    const first = await ann.share(8);
    const older = await ann.backup();
    await bob.open(await (await ann.race(await (await bob.race(first, 12))(), 20))());
    const phone = await person('Ann');
    await phone.restore(older);
    await phone.open(await (await bob.race(await phone.share(1), 5))());
    expect([await phone.against(bob), await bob.against(ann)]).toEqual(['1-2-0 mine', '2-1-0 theirs']);
  });
});

import { expect, test } from 'vitest';
import { openTab } from '../storage/tabs';

async function openPuzzle(layouts?) {
  const tab = await openTab();
  const { SaveSlot } = await import('../../src/play/save-slot');
  const { game } = await import('../../src/games/journey/game');
  const slot = new SaveSlot(
    game,
    { kind: layouts ? 'own-level' : 'usual', level: layouts ? 1 : 3, layouts },
    async () => true,
  );
  await slot.open(false);
  const session = slot.session.value;
  const press = (...commands) => {
    for (const command of commands) {
      session.loop.command(command);
      session.loop.tick(20);
    }
  };
  const saved = async () => (await tab.loadSave('journey'))?.recording;
  return { tab, session, press, saved };
}

test('a puzzle is saved at every move, undo and hint, and at its start only for a hint', async () => {
  const { session, press, saved } = await openPuzzle();
  press('up', 'up', 'left');
  expect(await saved()).toEqual(session.run.save());
  press('undo', 'right');
  expect(await saved()).toEqual(session.run.save());
  press('undo', 'undo', 'undo');
  expect(await saved()).toBeUndefined();
  press('up', 'up', 'right');
  session.loop.markHinted();
  expect(await saved()).toMatchObject({ steps: 3, hinted: true });
  press('undo', 'undo', 'undo');
  expect(await saved()).toMatchObject({ steps: 0, hinted: true });
});

test('only a built-in garden wins stars and medals', async () => {
  const { builtInGardens } = await import('../../src/games/journey/gardens');
  const { shippedRun } = await import('../../src/games/journey/shipped-runs');
  for (const [layouts, stars, medals] of [
    [[{ ...builtInGardens()[2], number: 1 }], 0, []],
    [undefined, 3, ['not-a-step-wasted']],
  ]) {
    const { tab, session, press } = await openPuzzle(layouts);
    press(...shippedRun(3));
    await expect.poll(() => session.placing.value).not.toBeNull();
    expect(await tab.totalStars('journey')).toBe(stars);
    expect((await tab.listMedals()).map(({ id }) => id)).toEqual(medals);
  }
});

test('a press into the neck is refused aloud, and one repeated into a wall is not taken for a step on', async () => {
  const { session, press } = await openPuzzle();
  const { loop, run } = session;
  const cues = [];
  loop.subscribe((update) => cues.push(...(update.events ?? []).filter(({ type }) => type === 'blocked')));
  press('down');
  expect([cues.length, run.world.step]).toEqual([1, 0]);

  press('left', 'left', 'up');
  loop.command('left');
  press('left');
  expect([cues.length, run.world.step]).toEqual([3, 3]);
});

import { expect, test } from 'vitest';
import { openTab } from '../storage/tabs';

test('two people who beat a rival win the medal, though their match enters no table', async () => {
  const tab = await openTab();
  const { SaveSlot } = await import('../../src/play/save-slot');
  const { game } = await import('../../src/games/arena/game');
  const options = { players: 2, rivals: 1, skill: 'easy', rounds: 1, teams: true };
  const slot = new SaveSlot(game, { kind: 'usual', seed: 1, options }, async () => true);
  await slot.open(false);
  const { loop, run, table } = slot.session.value;
  const pilots = await Promise.all([0, 1].map((seat) => game.createPilot(run.setup.options, seat)));
  for (let ticks = 0; ticks < 5000 && !['won', 'over'].includes(loop.phase); ticks++) {
    for (const [seat, pilot] of pilots.entries()) loop.command(pilot(run.world), { seat });
    loop.tick(loop.stepMs);
  }
  expect([run.world.phase, table]).toEqual(['won', null]);
  await expect.poll(async () => (await tab.listMedals()).map(({ id }) => id)).toEqual(['champion']);
});

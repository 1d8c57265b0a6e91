import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '../../../src/games/bug-hunt/game';
import { HERPETOLOGIST } from '../../../src/games/bug-hunt/presets';
import { playWithPilot } from '../../support/autopilot';
import { hunt, playableOptions } from '../../support/bug-hunt';

test.each([1, 2])('wins Original on seed %i, and its medal', async (seed) => {
  const world = await playWithPilot(game, { seed });
  expect([world.phase, world.snakes[0].length]).toEqual(['won', 997]);
  expect(world.events).toContainEqual({ type: 'medal', id: 'full-grown', seats: [0], step: world.step });
});

test('wins Herpetologist, among rocks and old skin', async () => {
  expect((await playWithPilot(game, { options: HERPETOLOGIST.options, steps: 5000 })).phase).toBe('won');
});

test('does not sit out a crash that boxes it in', async () => {
  const { world, play } = hunt(
    `......
     .RRRR.
     .oo>R.
     .RRRR.`,
    { health: 2 },
  );
  const pilot = game.createPilot(world.options);
  for (let step = 0; step < 30; step++) play(pilot(world));
  expect(world.phase === 'over' || world.own.moves > 0).toBe(true);
});

test('plays under any options, and never stays stopped', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), playableOptions, async (seed, options) => {
      const world = await playWithPilot(game, { seed, options, steps: 200 });
      if (world.phase === 'playing')
        expect(world.step - world.snakes[0].movedAt).toBeLessThan(8 + 4 * options.health);
    }),
    { numRuns: 60 },
  );
});

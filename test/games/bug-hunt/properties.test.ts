import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../../src/engine/command';
import { restore } from '../../../src/engine/playback';
import { findReach } from '../../../src/engine/reach';
import { isFinished } from '../../../src/engine/scene';
import { stateOf } from '../../../src/engine/state';
import { game } from '../../../src/games/bug-hunt/game';
import { FASTEST_WAIT } from '../../../src/games/bug-hunt/options';
import { start } from '../../support/boards';
import { playableOptions } from '../../support/bug-hunt';

const RUNS = { numRuns: 200 };
const commands = fc.array(fc.option(fc.constantFrom(...COMMANDS), { freq: 2 }), {
  maxLength: 300,
  size: 'max',
});

/** What is wrong with the world, if anything. */
function faultOf(world) {
  const { field, options, items, snakes } = world;
  const [snake] = snakes;
  const cells = snake.cells();
  const mayOverlap = options.cannibal || options.powerUps;
  if (cells.some((cell) => !(cell >= 0 && cell < field.size))) return 'the snake is outside the field';
  if (cells.some((cell) => field.isSolid(cell) && !(mayOverlap && field.tile(cell) === 'skin')))
    return 'the snake is on a solid cell';
  if (!mayOverlap && new Set(cells).size < cells.length) return 'the snake overlaps itself';
  if (items.some(({ cell }) => field.isSolid(cell) || snake.covers(cell)))
    return 'an item is on a taken cell';
  if (new Set(items.map(({ cell }) => cell)).size < items.length) return 'two items share a cell';
  if (!world.isTurnBased && world.stepMs < FASTEST_WAIT) return 'the step is too short';
  if (game.status.some((status) => /NaN|undefined/.test(status.read(world)))) return 'a status is unreadable';
  return !isFinished(world) && (cells.length === 0 || items.length === 0) ? 'the game cannot go on' : null;
}

test('any options and inputs make a sound game, which foresees its crashes', () => {
  fc.assert(
    fc.property(fc.nat(), playableOptions, commands, (seed, options, commands) => {
      const run = start(game, options, { seed });
      const { world } = run;
      for (const command of commands) {
        if (isFinished(world)) break;
        const { health } = world.own;
        const foreseen = game.rules.wouldCrash(world, command);
        const crashed = run.step(command).some(({ type }) => type === 'crash') || world.own.health < health;
        expect([faultOf(world), crashed]).toEqual([null, foreseen]);
      }
    }),
    RUNS,
  );
});

test('saving and restoring part way changes nothing', () => {
  fc.assert(
    fc.property(fc.nat(), playableOptions, commands, commands, (seed, options, before, after) => {
      const run = start(game, options, { seed });
      for (const command of before) run.step(command);
      const restored = restore(game, JSON.parse(JSON.stringify(run.save())));
      const [one, other] = [run, restored].map((each) => {
        for (const command of after) each.step(command);
        return JSON.stringify([stateOf(each.setup, each.world), each.world.own, each.world.effects]);
      });
      expect(other).toBe(one);
    }),
    RUNS,
  );
});

test('rocks and skin never wall a cell in or make a dead end', () => {
  fc.assert(
    fc.property(fc.nat(), playableOptions, commands, (seed, options, commands) => {
      const littered = {
        cannibal: false,
        skin: true,
        shed: 1,
        sheds: 0,
        size: 5,
        maxSize: 999,
        bugs: 1,
        health: 99,
      };
      const run = start(game, { ...options, ...littered }, { seed });
      for (const command of commands) run.step(command);
      const { field, items, own } = run.world;
      const open = own.cells.filter((cell) => !field.isSolid(cell));
      expect(findReach(field, items[0].cell).fertileCells.length).toBe(open.length);
    }),
    RUNS,
  );
});

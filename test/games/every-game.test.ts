import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../src/engine/command';
import { copyWorld, digestWorld } from '../../src/engine/copy';
import { DIRECTIONS, STRAIGHT_DIRECTIONS } from '../../src/engine/direction';
import { Playback, restore } from '../../src/engine/playback';
import { findReach } from '../../src/engine/reach';
import { stepWorld } from '../../src/engine/recorded-game';
import { isFinished, sceneOf } from '../../src/engine/scene';
import { stateOf } from '../../src/engine/state';
import { readReplay, writeReplay } from '../../src/formats/replay-file';
import { findGame, GAMES, loadGame } from '../../src/games';
import { builtInLevels, gameText } from '../../src/i18n/game-words';
import { hasMessage } from '../../src/i18n/translate';
import { start } from '../support/boards';

const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));
const stateOfGame = (run) => stateOf(run.setup, run.world);
const STEPS = 250;
const RUNS = { numRuns: 12 };
const FOOD = ['apple', 'clover', 'mushroom', 'bug', 'butterfly'];

/** Every object that can be reached from a world and could change, and each one's fields. */
function partsOf(value, parts = new Set()) {
  const isPart = typeof value === 'object' && value !== null && !parts.has(value);
  if (!isPart || (!ArrayBuffer.isView(value) && Object.isFrozen(value))) return parts;
  parts.add(value);
  if (ArrayBuffer.isView(value)) return parts.add(value.buffer);
  const fields = value instanceof Map ? [...value].flat() : Object.values(value);
  for (const each of fields) partsOf(each, parts);
  return parts;
}

describe.each(games)('$name', (game) => {
  const variants = [{}, ...[...game.twists, ...(game.presets ?? [])].map(({ options }) => options)];
  /** The autopilot keeps the game going, and the slips take it where the autopilot would not. */
  const plays = fc.record({
    seed: fc.nat(),
    options: fc.constantFrom(...variants),
    level: fc.integer({ min: 1, max: game.levels ?? 1 }),
    slips: fc.dictionary(fc.nat(STEPS).map(String), fc.constantFrom(...COMMANDS), {
      maxKeys: 25,
      size: 'max',
    }),
  });

  async function play({ seed, options, level, slips }, afterStep = () => {}) {
    const run = start(game, options, { seed, level });
    const pilot = game.createPilot(run.setup.options);
    const commands = [];
    while (commands.length < STEPS && !isFinished(run.world)) {
      const wanted = pilot(sceneOf(run.world));
      commands.push(slips[commands.length] ?? wanted);
      run.step(commands.at(-1));
      afterStep(run);
    }
    return { run, commands };
  }

  test('has all its words', () => {
    const under = (kind, ids, parts) => ids.flatMap((id) => parts.map((part) => `${kind}.${id}${part}`));
    const idsOf = (list = []) => list.map(({ id }) => id);
    const names = ['.name', '.description'];
    const keys = [
      ...under(
        'option',
        game.options.map(({ name }) => name),
        ['.label', '.help'],
      ),
      ...under(
        'group',
        game.options.flatMap(({ group }) => group ?? []),
        [''],
      ),
      ...under(
        'choice',
        game.options.flatMap(({ choices }) => choices ?? []).filter((value) => typeof value === 'string'),
        [''],
      ),
      ...under('preset', idsOf(game.presets), names),
      ...under('twist', idsOf(game.twists), names),
      ...under('medal', game.medals, names),
      ...under('status', idsOf(game.status), ['']),
    ];
    expect(keys.filter((key) => gameText(game, key) === `game.${key}`)).toEqual([]);
    expect(hasMessage(`home.tagline.${game.id}`)).toBe(true);
    expect(builtInLevels(game)).toEqual(game.builtInLevels?.() ?? []);
  });

  test('is listed as playing own levels only if it does', () => {
    expect(!!findGame(game.id).hasLayouts).toBe(!!game.layouts);
  });

  test('begins ready, and its first step starts it', () => {
    const run = start(game);
    expect(run.world).toMatchObject({ phase: 'ready', step: 0, level: 1 });
    run.step(null);
    expect(run.world).toMatchObject({ phase: 'playing', step: 1 });
  });

  test('food is never on a snake, on solid ground or out of reach, and a body is always connected', () =>
    fc.assert(
      fc.asyncProperty(plays, async (choices) => {
        const faults = [];
        await play(choices, ({ world, setup }) => {
          const { field, snakes, items, step } = world;
          if (isFinished(world)) return;
          for (const { kind, cell, bornAt } of items.filter(({ kind }) => FOOD.includes(kind))) {
            // A locked apple lies under its lock.
            const isLocked = field.tile(cell).startsWith('lock-');
            if ((field.isSolid(cell) && !isLocked) || snakes.some((snake) => snake.covers(cell)))
              faults.push(`${kind} buried at step ${step}`);
            // A garden's fruit may lie behind its doors: its shipped run shows the way.
            const isPlaced = bornAt === step && !game.layouts?.hasPieces;
            if (isPlaced && !isLocked && !findReach(field, snakes[0].head, 'skin').fertile[cell])
              faults.push(`${kind} out of reach at step ${step}`);
          }
          const reach = setup.options.jump ? 2 : 1;
          for (const cells of snakes.map((snake) => snake.cells())) {
            const ways = setup.options.diagonals ? DIRECTIONS : STRAIGHT_DIRECTIONS;
            const touch = (a, b) =>
              ways.some((way) => field.next(a, way) === b) || (reach > 1 && field.distance(a, b) === reach);
            if (!cells.slice(1).every((cell, index) => touch(cell, cells[index])))
              faults.push(`body broken at step ${step}`);
          }
        });
        expect(faults).toEqual([]);
      }),
      RUNS,
    ));

  test('saved at any step, through a replay file, it carries on as the same game', () =>
    fc.assert(
      fc.asyncProperty(plays, fc.nat(), async (choices, cut) => {
        const { run, commands } = await play(choices);
        const at = cut % (commands.length + 1);
        const first = start(game, choices.options, choices);
        for (const command of commands.slice(0, at)) first.step(command);
        const second = restore(game, readReplay(writeReplay(first.save())));
        expect(stateOfGame(second)).toEqual(stateOfGame(first));
        for (const command of commands.slice(at)) second.step(command);
        expect(stateOfGame(second)).toEqual(stateOfGame(run));
        expect(second.save()).toEqual(run.save());
      }),
      RUNS,
    ));

  test('copied before every step, it is the same game, and no copy is touched by a later step', () =>
    fc.assert(
      fc.asyncProperty(plays, async (choices) => {
        const digests = [];
        const { run, commands } = await play(choices, ({ world }) => {
          if (!isFinished(world)) game.rules.wouldCrash(world, null, 0);
          digests.push(digestWorld(world));
        });
        const runs = [start(game, choices.options, choices)];
        for (const command of commands) {
          runs.push(runs.at(-1).copy());
          runs.at(-1).step(command);
        }
        expect(runs.slice(1).map(({ world }) => digestWorld(world))).toEqual(digests);
        expect(runs.at(-1).save()).toEqual(run.save());
      }),
      { numRuns: 5 },
    ));

  test('a copy shares only the setup, and a playback’s copy plays to the same end', () =>
    fc.assert(
      fc.asyncProperty(plays, fc.nat(), async (choices, cut) => {
        const { run } = await play(choices);
        const playback = new Playback(game, run.save()).playTo(cut % (run.world.step + 1));
        const { world } = playback.run;
        const [before, copy, setup] = [digestWorld(world), copyWorld(world), partsOf(world.setup)];
        const own = partsOf(world);
        expect([...partsOf(copy)].filter((part) => own.has(part) && !setup.has(part))).toEqual([]);
        stepWorld(game.rules, copy, ...Array(run.seats).fill('left'));
        const ended = playback.copy().playTo();
        expect(digestWorld(world)).toBe(before);
        expect(ended.fault()).toBeNull();
        expect(digestWorld(ended.run.world)).toBe(digestWorld(playback.playTo().run.world));
      }),
      { numRuns: 5 },
    ));

  test('the digest changes with any number in the world, but not with the order of the options', async () => {
    const { world } = (await play({ seed: 1, options: {}, level: 1, slips: {} })).run;
    world.events = [];
    const digest = digestWorld(world);
    const missed = [];
    for (const part of partsOf(world))
      for (const key of Object.keys(part).slice(0, Symbol.iterator in part ? 2 : undefined)) {
        const value = part[key];
        if (typeof value !== 'number') continue;
        part[key] = value + 1;
        if (digestWorld(world) === digest) missed.push(key);
        part[key] = value;
      }
    expect(missed).toEqual([]);
    const options = Object.fromEntries(Object.entries(world.options).reverse());
    expect(digestWorld(Object.assign(world, { options }))).toBe(digest);
  });

  test('the turn queue’s questions change nothing', () =>
    fc.assert(
      fc.asyncProperty(plays, async (choices) => {
        const { run } = await play(choices, ({ world }) => {
          if (isFinished(world)) return;
          const command = COMMANDS[world.step % COMMANDS.length];
          game.rules.wouldCrash(world, command);
          game.rules.steer(world, world.snakes[0].heading, command);
        });
        expect(stateOfGame(restore(game, run.save()))).toEqual(stateOfGame(run));
      }),
      RUNS,
    ));

  test.skipIf(start(game).world.rating)('different seeds give different games', async () => {
    const [one, other] = await Promise.all(
      [1, 2].map((seed) => play({ seed, options: {}, level: 1, slips: {} })),
    );
    expect({ ...stateOfGame(one.run), seed: 0 }).not.toEqual({ ...stateOfGame(other.run), seed: 0 });
  });
});

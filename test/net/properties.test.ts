import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digestWorld } from '../../src/engine/copy';
import { Playback } from '../../src/engine/playback';
import { loadGame } from '../../src/games';
import { MOST_STEPS_AHEAD } from '../../src/net/limits';
import { areAllOver, arena, openRoom, replayOf, steerAtRandom } from './support';

const weather = fc.record({
  delayMs: fc.integer({ min: 0, max: 400 }),
  jitterMs: fc.integer({ min: 0, max: 300 }),
  loss: fc.integer({ min: 0, max: 30 }),
  duplication: fc.integer({ min: 0, max: 30 }),
});
const seed = fc.integer({ min: 0, max: 2 ** 31 });
const people = fc.constantFrom([1, 1], [1, 1, 1], [2, 1], [1, 2, 1], [1, 1, 1, 1, 1]);
const options = fc.record({
  rivals: fc.constantFrom(0, 1),
  rounds: fc.constantFrom(1, 2),
  map: fc.constantFrom('open', 'gates', 'molehills'),
  speed: fc.constantFrom('slow', 'fast'),
});

/** Notes what each device confirms, and each turn that leaves its queue with the step that it was shown on. */
function observe(device) {
  const seen = { digests: [], events: [], turns: [] };
  device.onLoop = (loop) => {
    const { rollback } = loop;
    loop.subscribe((update) => {
      if (update.type !== 'step') return;
      seen.digests.push([loop.run.world.step, digestWorld(loop.run.world)]);
      seen.events.push(update.events.map(({ type }) => type).join());
    });
    const play = rollback.play.bind(rollback);
    rollback.play = (commands) => {
      for (const seat of loop.seats)
        if (commands[seat])
          seen.turns.push({ seat, step: rollback.step, round: rollback.round, command: commands[seat] });
      play(commands);
      expect(rollback.step - rollback.confirmedStep).toBeLessThanOrEqual(MOST_STEPS_AHEAD);
    };
  };
  return seen;
}

function replayOffline(recording) {
  const playback = new Playback(arena, recording);
  const [digests, events, commands, roundEnds] = [[], [], [], []];
  while (!playback.done) {
    commands.push(playback.nextCommands());
    events.push(
      playback.run
        .step(...commands.at(-1))
        .map(({ type }) => type)
        .join(),
    );
    const { world } = playback.run;
    digests.push([world.step, digestWorld(world)]);
    if (world.phase !== 'playing') roundEnds.push(world.step);
  }
  expect(playback.fault()).toBeNull();
  return { digests, events, commands, roundEnds };
}

test('in any weather all devices confirm each step of the offline replay once, and no turn is dropped or moved', () => {
  let turns = 0;
  fc.assert(
    fc.property(weather, people, options, seed, (weather, people, options, seed) => {
      const sim = openRoom(people, weather, seed);
      const seen = sim.devices.map((device, index) => {
        steerAtRandom(device, seed + index);
        device.clockRate = 1 + (index % 3) / 100;
        return observe(device);
      });
      sim.start(arena, seed, options);
      sim.runUntil(() => areAllOver(sim));

      const offline = replayOffline(replayOf(sim.devices[0]));
      for (const [index, device] of sim.devices.entries()) {
        expect(replayOf(device)).toEqual(replayOf(sim.devices[0]));
        expect(seen[index].digests).toEqual(offline.digests);
        expect(seen[index].events).toEqual(offline.events);
        expect(device.room.repairs).toBe(0);
        // A turn given after what proved to be its round's last step has no step to land on.
        const given = seen[index].turns.filter(
          ({ step, round }) => step < offline.roundEnds.find((end) => end > round),
        );
        const recorded = offline.commands.flatMap((commands, step) =>
          device.loop.seats.flatMap((seat) =>
            commands[seat] ? { seat, step, command: commands[seat] } : [],
          ),
        );
        expect(recorded).toEqual(given.map(({ round: _, ...turn }) => turn));
        turns += given.length;
      }
    }),
    { numRuns: 16 },
  );
  expect(turns).toBeGreaterThan(200);
});

test('whoever reloads or loses the network, and whenever, all end with the same replay', () => {
  const mishap = fc.record({
    afterMs: fc.integer({ min: 0, max: 6000 }),
    device: fc.nat(4),
    kind: fc.constantFrom('reload', 'network', 'freeze'),
    forMs: fc.integer({ min: 100, max: 8000 }),
  });
  const mishaps = fc.array(mishap, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(weather, people, seed, mishaps, (weather, people, seed, mishaps) => {
      const sim = openRoom(people, { ...weather, loss: weather.loss >> 1 }, seed);
      for (const [index, device] of sim.devices.entries()) steerAtRandom(device, seed + index);
      sim.start(arena, seed, { rivals: 0, rounds: 2, speed: 'fast' });
      for (const { afterMs, device: index, kind, forMs } of mishaps) {
        const device = sim.devices[index % sim.devices.length];
        sim.run(afterMs);
        if (kind === 'reload') sim.reload(device);
        if (kind === 'network') sim.network.setPlugged(device.name, false);
        device.isFrozen = kind === 'freeze';
        sim.run(kind === 'reload' ? 0 : forMs);
        device.isFrozen = false;
        sim.network.setPlugged(device.name, true);
      }
      sim.runUntil(() => areAllOver(sim));
      replayOffline(replayOf(sim.devices[0]));
      for (const device of sim.devices) {
        expect(device.room.match.status).toMatchObject({ out: [], ending: null });
        expect(replayOf(device)).toEqual(replayOf(sim.devices[0]));
        expect(device.room.repairs).toBe(0);
      }
    }),
    { numRuns: 12 },
  );
});

const RACED = ['classic', 'slither', 'oruga', 'frogs', 'bug-hunt', 'serpentine'];

test.each(RACED)(
  'in a race of %s every device has every racer’s own result, through a reload',
  async (id) => {
    const game = await loadGame(id);
    fc.assert(
      fc.property(weather, seed, fc.nat(2), (weather, seed, reloader) => {
        const sim = openRoom([1, 1, 1], weather, seed, [game]);
        for (const [index, device] of sim.devices.entries()) steerAtRandom(device, seed + index);
        sim.start(game, seed);
        sim.run(4500);
        sim.reload(sim.devices[reloader]);
        sim.run(20_000);
        for (const { room, loop } of sim.devices) if (loop.phase !== 'over') room.quitMatch();
        sim.runUntil(() => areAllOver(sim));
        sim.run(5000);
        const own = sim.devices.map(({ loop }) => loop.run.save());
        for (const { room } of sim.devices)
          expect(room.match.play.racers.map(({ run }) => run.save())).toEqual(own);
        for (const recording of own) {
          expect(recording.steps).toBeGreaterThan(0);
          expect(new Playback(game, recording).playTo().fault()).toBeNull();
        }
      }),
      { numRuns: 2 },
    );
  },
);

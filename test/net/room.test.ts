import { describe, expect, test } from 'vitest';
import { snakeOf } from '../../src/engine/scene';
import { MESSAGE_RATE, MOST_FROM_GUEST, MOST_KNOCKING, MOST_REPAIRS } from '../../src/net/limits';
import { formatRoomCode, makeRoomCode, parseRoomCode } from '../../src/net/room-code';
import {
  areAllOver,
  arena,
  classic,
  expectToPlayOnTogether,
  FEAST,
  openRoom,
  replayOf,
  steerWell,
  stepOf,
} from './support';

function inMidMatch(people = [1, 1, 1], options = FEAST, weather = undefined) {
  const sim = openRoom(people, weather);
  for (const device of sim.devices) steerWell(device);
  sim.start(arena, 7, options);
  sim.runUntil(() => stepOf(sim.devices[0]) >= 20);
  return sim;
}
const names = (room) => room.state.members.flatMap(({ people }) => people.map(({ name }) => name));

describe('a room’s code', () => {
  const code = makeRoomCode([3, 14, 15, 92, 65, 35, 89]);

  test('is read as people type it, or from its link', () => {
    const shown = formatRoomCode(code);
    const wide = [...code].map((sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)).join('');
    for (const typed of [
      shown,
      ` ${shown.toLowerCase().replace('-', ' ')} `,
      wide,
      `Come! https://a.example/#/room/${shown} `,
    ])
      expect(parseRoomCode(typed)).toBe(code);
  });

  test('with any one sign wrong, left out or swapped is refused', () => {
    for (let at = 0; at < code.length; at++) {
      const slips = [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ', ''].map(
        (sign) => code.slice(0, at) + sign + code.slice(at + 1),
      );
      slips.push(code.slice(0, at) + (code[at + 1] ?? '') + code[at] + code.slice(at + 2));
      expect(slips.filter((slip) => slip !== code && parseRoomCode(slip))).toEqual([]);
    }
  });
});

describe('getting in', () => {
  test('a guest sees nothing of the room until it is let in, and gets a snake of its own', () => {
    const sim = openRoom([1]);
    const { room } = sim.knock('ann');
    sim.run(40_000);
    expect([room.state, room.problem]).toEqual([null, null]);
    sim.host.admit('ann');
    sim.run(500);
    expect(room.state.members.map(({ people }) => people[0].look)).toEqual([0, 1]);
  });

  test('each refusal has its own reason', () => {
    const sim = openRoom([2, 2, 1]);
    const declined = sim.knock('declined');
    const tooMany = sim.knock('tooMany', 2);
    const old = sim.knock('old', 1, { games: [{ ...arena, rules: { version: 0 } }, classic] });
    sim.run(500);
    sim.host.decline('declined');
    sim.host.remove(sim.devices[1].room.memberId);
    sim.run(500);
    expect(names(sim.devices[2].room)).toEqual(['host', 'host', 'guest2']);
    sim.host.leave();
    sim.run(500);
    const problems = [declined, tooMany, old, sim.devices[1], sim.devices[2]].map(({ room }) => room.problem);
    expect(problems).toEqual(['declined', 'full', 'otherVersion', 'removed', 'closed']);
  });

  test('only so many may knock at once', () => {
    const sim = openRoom([1]);
    const guests = Array.from({ length: MOST_KNOCKING + 1 }, (_, index) => sim.knock(`k${index}`));
    sim.run(500);
    expect(guests.map(({ room }) => room.problem)).toEqual([...Array(MOST_KNOCKING).fill(null), 'full']);
  });

  test('a guest says that there is no room, and joins if its host turns up after all', () => {
    const sim = openRoom([1]);
    sim.network.setPlugged('host', false);
    const { room } = sim.knock('ann');
    sim.run(13_000);
    expect(room.problem).toBe('noRoom');
    sim.network.setPlugged('host', true);
    sim.run(500);
    expect([room.problem, sim.host.knocking.length]).toEqual([null, 1]);
  });

  test('a guest that cannot play the match says so, and the match goes on without it', () => {
    const sim = openRoom([1]);
    const { room } = sim.knock('ann', 1, { games: [{ ...arena, options: [], pastVersions: [] }, classic] });
    sim.run(500);
    sim.host.admit('ann');
    sim.start(arena, 1, FEAST);
    sim.run(6000);
    expect(room.problem).toBe('otherVersion');
    expect(stepOf(sim.devices[0])).toBeGreaterThan(10);
  });

  test('the room stays together, and wins add up', () => {
    const sim = openRoom([1, 1]);
    steerWell(sim.devices[1]);
    for (const seed of [1, 2]) {
      sim.start(arena, seed, { rivals: 0, rounds: 1 });
      sim.run(500);
      sim.runUntil(() => areAllOver(sim));
    }
    sim.host.toLobby();
    sim.run(500);
    const { room } = sim.devices[1];
    expect(room.match).toBeNull();
    expect(room.state.members.map(({ people }) => people[0].wins)).toEqual([0, 2]);
  });

  test('someone who is let in during a match watches it', () => {
    const sim = inMidMatch([1, 1]);
    const late = sim.knock('late');
    sim.run(500);
    sim.host.admit('late');
    expectToPlayOnTogether(sim);
    expect(late.loop.seats).toEqual([]);
  });
});

describe('what is shown', () => {
  test('one’s own turn is on screen at the next step, 300 ms from the others', () => {
    const sim = inMidMatch([1, 1], FEAST, { delayMs: 150 });
    const device = sim.devices[1];
    device.steer = () => null;
    sim.run(400);
    const { loop } = device;
    const { step } = loop.scene;
    const { heading } = snakeOf(loop.scene, 1);
    loop.command('turn-left');
    sim.runUntil(() => loop.scene.step > step);
    expect(loop.scene.step).toBe(step + 1);
    expect(snakeOf(loop.scene, 1).heading).not.toBe(heading);
    expect(loop.state().room.confirmedStep).toBeLessThan(step + 1);
  });

  test('no snake leaves the scene, and no point shows, before that is confirmed', () => {
    const sim = openRoom([1, 1, 1], { delayMs: 200 });
    sim.start(arena, 3, { rivals: 0, rounds: 2 });
    sim.devices[0].steer = ({ scene }) => (scene.step % 3 === 0 ? 'turn-left' : null);
    let held = 0;
    sim.onDelivered = () => {
      for (const { loop } of sim.devices) {
        if (!loop || loop.roundEnd) continue;
        const { scene, run, rollback } = loop;
        expect(scene.snakes.map(({ seat }) => seat)).toEqual(run.world.snakes.map(({ seat }) => seat));
        expect(scene.players).toEqual(run.world.players);
        expect(scene.snakes.some(({ mood }) => mood === 'dead')).toBe(false);
        held += Number(rollback.prediction.world.snakes.length < scene.snakes.length);
      }
    };
    sim.runUntil(() => areAllOver(sim));
    expect(held).toBeGreaterThan(0);
  });

  test('a device whose clock runs fast slows down, and stalls nobody', () => {
    const sim = inMidMatch([1, 1]);
    sim.devices[1].clockRate = 1.05;
    sim.run(20_000);
    const [host, guest] = sim.devices.map(({ loop }) => loop.scene.step);
    expect(Math.abs(guest - host)).toBeLessThanOrEqual(2);
  });
});

describe('phones that misbehave', () => {
  test('everyone waits, with one countdown, for someone who hides the app, and plays on when they are back', () => {
    const sim = inMidMatch();
    sim.devices[1].loop.setHidden(true);
    sim.run(1000);
    const steps = sim.devices.map(({ loop }) => loop.scene.step);
    sim.run(18_500);
    expect(sim.devices.map(({ loop }) => loop.scene.step)).toEqual(steps);
    for (const { room } of sim.devices)
      expect(room.absent.map(({ people, msLeft }) => [people[0].name, Math.ceil(msLeft / 1000)])).toEqual([
        ['guest1', 11],
      ]);
    sim.devices[1].loop.setHidden(false);
    sim.run(500);
    expect(sim.devices.map(({ loop }) => loop.countdown)).toEqual([3, 3, 3]);
    expectToPlayOnTogether(sim);
    expect(sim.host.match.status.out).toEqual([]);
  });

  test('a host that freezes just long enough to be missed is not waited for once it is back', () => {
    const sim = inMidMatch([1, 1]);
    sim.devices[0].isFrozen = true;
    sim.run(3000);
    expect(sim.devices[1].room.absent).toHaveLength(1);
    sim.devices[0].isFrozen = false;
    expectToPlayOnTogether(sim);
  });

  test('after 30 s a rival takes the snake, and its owner comes back to watch', () => {
    const sim = inMidMatch();
    sim.network.setPlugged('guest1', false);
    sim.devices[1].isFrozen = true;
    sim.run(29_000);
    expect(sim.host.match.status.out).toEqual([]);
    const { score } = sim.host.match.play.run.world.players[1];
    sim.run(15_000);
    expect(sim.host.match.play.run.world.players[1].score).toBeGreaterThan(score + 1);
    sim.reload(sim.devices[1]);
    sim.network.setPlugged('guest1', true);
    sim.devices[1].isFrozen = false;
    expectToPlayOnTogether(sim);
    expect(sim.devices[1].loop.seats).toEqual([]);
  });

  test('with the host gone for good, the match ends with its points and its replay', () => {
    const sim = inMidMatch();
    sim.run(10_000);
    sim.network.setPlugged('host', false);
    sim.run(29_000);
    const { loop } = sim.devices[1];
    expect(loop.phase).toBe('paused');
    const points = loop.state().players;
    sim.run(2000);
    expect([loop.phase, loop.run.world.ending.code]).toEqual(['over', 'room.ending.hostGone']);
    expect(loop.countdown).toBe(0);
    expect(loop.state().players).toEqual(points);
    expect(loop.run.save().steps).toBeGreaterThan(80);
  });

  test('a match that the host stops ends on the same step everywhere', () => {
    const sim = inMidMatch([1, 1, 1], FEAST, { delayMs: 200 });
    sim.run(135);
    sim.host.quitMatch();
    sim.run(1000);
    for (const device of sim.devices) {
      expect(device.loop.phase).toBe('over');
      expect(replayOf(device)).toEqual(replayOf(sim.devices[0]));
    }
  });
});

describe('a device that cannot be trusted', () => {
  const send = (device, message, channel = 'reliable') =>
    device.room.transport.send(
      'host',
      typeof message === 'string' ? message : JSON.stringify(message),
      channel,
    );
  const packet = (device, change) => {
    const { sync, round, step, lead, ack, tracksRound, from, tracks, confirmed, digest } = {
      ...device.room.link.stream.packets.nextPacket(),
      ...change,
    };
    send(device, [sync, round, step, lead, ack, tracksRound, from, tracks, confirmed, digest], 'unordered');
  };

  test.each(
    Object.entries({
      'text that is not JSON': (device) => send(device, '{"type":'),
      'the host’s own message': (device) => send(device, { type: 'refused', reason: 'removed' }),
      'a long name': (device) =>
        send(device, { type: 'people', people: [{ name: 'x'.repeat(49), look: 0 }] }),
      'a long message': (device) =>
        send(device, { type: 'heartbeat', playing: null, pad: ' '.repeat(MOST_FROM_GUEST) }),
      'a flood': (device) => {
        for (let count = 0; count <= MESSAGE_RATE.burst; count++)
          send(device, { type: 'heartbeat', playing: null });
      },
      'an unknown command': (device) => packet(device, { tracks: ['', 'z'] }),
      'another seat’s commands': (device) => packet(device, { tracks: ['', '', '.a'] }),
      'steps far ahead': (device) => packet(device, { tracks: ['', '.'.repeat(20)] }),
    }),
  )('is dropped for %s, and the match goes on', (_, misbehave) => {
    const sim = inMidMatch();
    misbehave(sim.devices[1]);
    sim.run(5000);
    expect(sim.devices[1].room.problem).toBe('broke');
    expect(names(sim.devices[2].room)).toEqual(['host', 'guest2']);
    expect(stepOf(sim.devices[2])).toBeGreaterThan(50);
  });

  test('that says it is playing and sends no commands loses its snake', () => {
    const sim = inMidMatch();
    sim.devices[1].room.play = () => {};
    sim.run(40_000);
    expect(sim.host.match.status.out).toEqual([sim.devices[1].room.memberId]);
    expect(stepOf(sim.devices[2])).toBeGreaterThan(50);
  });

  test.each([0, 1])('a split on device %i is repaired', (index) => {
    const sim = inMidMatch();
    sim.devices[index].room.match.play.run.world.players[0].score += 500;
    sim.run(1000);
    expectToPlayOnTogether(sim);
    expect(sim.devices[1].room.repairs).toBeGreaterThan(0);
    expect(sim.devices[index].loop.run.world.players[0].score).toBeLessThan(500);
  });

  test('a split that keeps coming back is said', () => {
    const sim = inMidMatch();
    const { room } = sim.devices[1];
    sim.onDelivered = () => room.match.play.run.world.random.below(2);
    sim.run(5000);
    expect([room.problem, room.repairs]).toEqual(['split', MOST_REPAIRS]);
  });

  test.each([
    ['a result that its replay does not reach', 'split', { seat: 1, from: 0, commands: '.', check: 5 }],
    ['another racer’s steps', 'broke', { seat: 0, from: 0, commands: '.', check: null }],
    ['a game played faster than time allows', 'broke', null],
  ])('a racer is dropped for %s', (_, problem, part) => {
    const sim = openRoom([1, 1]);
    sim.start(classic, 1);
    sim.run(500);
    const [, guest] = sim.devices;
    const { sync } = guest.room.link.stream;
    if (part) send(guest, { type: 'raceSteps', sync, parts: [part] });
    else for (let step = 0; step < 200; step++) guest.room.play(['turn-left']);
    sim.run(500);
    expect(guest.room.problem).toBe(problem);
  });
});

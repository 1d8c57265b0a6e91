import { expect } from 'vitest';
import { SimulatedRoom } from '../../scripts/bench/lab/simulated-room';
import { Random } from '../../src/engine/random';
import { snakeOf } from '../../src/engine/scene';
import { loadGame } from '../../src/games';

export const arena = await loadGame('arena');
export const classic = await loadGame('classic');
const CALM = { delayMs: 30 };

export const openRoom = (people = [1, 1], weather = CALM, seed = 1, games = [arena, classic]) =>
  Object.assign(new SimulatedRoom(games, people, weather, seed), { frameMs: 45 });

/** Plays as a normal rival would, by what is on the device's screen, with one press a step at most. */
export function steerWell(device) {
  const pressedAt = new Map();
  device.steer = (loop, seat) => {
    const { scene, run } = loop;
    if (loop.phase !== 'playing' || pressedAt.get(seat) === scene.step) return null;
    pressedAt.set(seat, scene.step);
    return arena.rival(scene, seat, { ...run.setup.options, skill: 'normal' });
  };
}

/** Turns now and then, and away from walls when it remembers to. */
export function steerAtRandom(device, seed) {
  const random = new Random(seed);
  device.steer = (loop, seat) => {
    if (!snakeOf(loop.scene, seat) || !random.percent(8)) return null;
    return random.pick(['turn-left', 'turn-right']);
  };
}

/** A feast on a field with no edges, where nobody is out for long and the match lasts 90 seconds. */
export const FEAST = { mode: 'feast', map: 'no-fences', rivals: 0 };

export const replayOf = (device) => device.room.match.play.run.save();
export const stepOf = (device) => device.room.match?.play.confirmedStep ?? 0;

/** Plays fifteen more steps, after which all must have confirmed the same world. */
export function expectToPlayOnTogether(sim) {
  const from = stepOf(sim.devices[0]);
  sim.runUntil(() => sim.devices.every((device) => stepOf(device) >= from + 15), 10_000);
  const digests = sim.devices.map(({ room }) => room.match.play.digestAt(from + 15));
  expect(digests).toEqual(digests.map(() => expect.any(Number)));
  expect(new Set(digests).size).toBe(1);
}

export const areAllOver = (sim) => sim.devices.every(({ room }) => room.match?.isOver);

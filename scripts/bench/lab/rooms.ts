import type { Direction } from '../../../src/engine/direction';
import { parseSetup } from '../../../src/engine/parse-setup';
import { Random } from '../../../src/engine/random';
import { RecordedGame } from '../../../src/engine/recorded-game';
import { isFinished, snakeOf } from '../../../src/engine/scene';
import { game as arena } from '../../../src/games/arena/game';
import type { ArenaOptions } from '../../../src/games/arena/options';
import { rivalCommand } from '../../../src/games/arena/rivals/rival';
import { LiveLoop } from '../../../src/play/live-loop';
import type { RollbackLoop } from '../../../src/play/rollback-loop';
import { SimulatedRoom } from './simulated-room';

const FRAME_MS = 16;
const FEAST = { mode: 'feast', players: 3, rivals: 3, skill: 'easy' };
/** The headers of IP, UDP, DTLS and SCTP, rounded up. */
const HEADER_BYTES = 100;

/** Sums over the three people of one match. */
export class Totals {
  turns = 0;
  turnSteps = 0;
  turnMs = 0;
  playedMs = 0;
  stalledMs = 0;
  corrections = 0;
  /** In the busiest direction of the busiest connection. */
  bytesPerSecond = 0;
  rollbacksMs: number[] = [];
}

/** A person who plays by the screen, and presses at any moment of a step. Call it once in each frame, before the tick. */
function person(loop: LiveLoop, seat: number, totals: Totals, random: Random): () => void {
  let pressed: { heading: Direction; step: number; ms: number } | null = null;
  let plan = { step: -1, frames: 0 };
  return () => {
    const { scene, run } = loop;
    const snake = snakeOf(scene, seat);
    if (!snake || loop.phase !== 'playing') {
      pressed = null;
      return;
    }
    totals.playedMs += FRAME_MS;
    if (pressed) pressed.ms += FRAME_MS;
    if (pressed?.heading === snake.heading) {
      totals.turns++;
      totals.turnSteps += scene.step - pressed.step;
      totals.turnMs += pressed.ms;
      pressed = null;
    }
    if (plan.step !== scene.step)
      plan = { step: scene.step, frames: random.below(Math.floor(scene.stepMs / FRAME_MS)) };
    if (plan.frames-- !== 0 || pressed) return;
    const command = rivalCommand(scene, seat, { ...(run.setup.options as ArenaOptions), skill: 'normal' });
    const heading = command && run.game.rules.steer(run.world, snake.heading, command, seat);
    if (!heading) return;
    loop.command(command, { seat });
    pressed = { heading, step: scene.step, ms: 0 };
  };
}

/** The same match with the three people on one device. */
export function playOffline(seed: number): Totals {
  const totals = new Totals();
  const loop = new LiveLoop(new RecordedGame(arena, parseSetup(arena, { seed, options: FEAST })));
  const people = loop.seats.map((seat) => person(loop, seat, totals, new Random(seed + seat)));
  loop.command(null);
  while (!isFinished(loop.run.world)) {
    for (const act of people) act();
    loop.tick(FRAME_MS);
  }
  return totals;
}

/** Times what arriving commands cost, and counts those that move a snake which was already shown. */
function watchRollbacks({ rollback }: RollbackLoop, totals: Totals): void {
  const receive = rollback.receive.bind(rollback);
  rollback.receive = (...packet) => {
    const before = rollback.prediction.scene;
    const heads = new Map(before.snakes.map(({ id, head }) => [id, head]));
    const { step } = before;
    const began = performance.now();
    const added = receive(...packet);
    const { scene } = rollback.prediction;
    if (added.length > 0) totals.rollbacksMs.push(performance.now() - began);
    if (scene.step === step && scene.snakes.some(({ id, head }) => (heads.get(id) ?? head) !== head))
      totals.corrections++;
    return added;
  };
}

export function playInRoom(seed: number, roundTripMs: number, loss: number, isLockstep: boolean): Totals {
  const totals = new Totals();
  const sim = new SimulatedRoom([arena], [1, 1, 1], { delayMs: roundTripMs / 2, loss }, seed);
  for (const device of sim.devices)
    device.onLoop = (loop) => {
      const shared = loop as RollbackLoop;
      shared.rollback.isLockstep = isLockstep;
      watchRollbacks(shared, totals);
      const [seat] = loop.seats;
      const act = person(loop, seat, totals, new Random(seed + seat));
      device.steer = () => {
        if (shared.stalledMs > 0 && snakeOf(loop.scene, seat)) totals.stalledMs += FRAME_MS;
        act();
        return null;
      };
    };
  const bytes = new Map<string, number>();
  sim.start(arena, seed, FEAST);
  sim.network.onSend = (from, to, text) =>
    bytes.set(from + to, (bytes.get(from + to) ?? 0) + text.length + HEADER_BYTES);
  const began = sim.now;
  sim.runUntil(() => sim.devices.every(({ room }) => room.match?.isOver));
  totals.bytesPerSecond = (Math.max(...bytes.values()) * 1000) / (sim.now - began);
  return totals;
}

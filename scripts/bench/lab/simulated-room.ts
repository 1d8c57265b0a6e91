// A room of devices in memory, each with the page's own loop, for the benchmark and the tests.
import type { Command } from '../../../src/engine/command';
import type { Game } from '../../../src/engine/game';
import type { Options } from '../../../src/engine/options';
import { parseSetup } from '../../../src/engine/parse-setup';
import { GuestRoom } from '../../../src/net/guest-room';
import { HostRoom } from '../../../src/net/host-room';
import { MemoryNetwork, type Weather } from '../../../src/net/memory-network';
import type { Room, RoomOptions } from '../../../src/net/room';
import type { RoomLoop } from '../../../src/play/room-loop';
import { loopFor } from '../../../src/play/room-loops';

export class SimulatedDevice {
  loop: RoomLoop | null = null;
  /** A frozen page gets no frames and no timers. */
  isFrozen = false;
  /** 1.01 is a clock that runs one percent fast. */
  clockRate = 1;
  onLoop: (loop: RoomLoop) => void = () => {};
  /** Asked in each frame, for each of its seats. */
  steer: (loop: RoomLoop, seat: number) => Command | null = () => null;

  constructor(
    readonly name: string,
    public room: Room,
  ) {}

  frame(elapsedMs: number): void {
    if (this.isFrozen) return;
    const { room } = this;
    room.tick(elapsedMs * this.clockRate);
    if (room.match !== (this.loop?.match ?? null)) {
      this.loop = room.match && loopFor(room, room.match);
      if (this.loop) this.onLoop(this.loop);
    }
    const { loop } = this;
    if (!loop) return;
    for (const seat of loop.seats) {
      const command = this.steer(loop, seat);
      if (command) loop.command(command, { seat });
    }
    loop.tick(elapsedMs * this.clockRate);
  }
}

export class SimulatedRoom {
  readonly network: MemoryNetwork;
  /** The host is first. */
  readonly devices: SimulatedDevice[];
  now = 0;
  frameMs = 16;
  /** Called in each frame once the network has delivered, before the devices move. */
  onDelivered: () => void = () => {};

  /** `people` has the number on each device. All are let in. */
  constructor(
    private readonly games: readonly Game[],
    people: readonly number[],
    weather: Weather,
    seed = 1,
  ) {
    this.network = new MemoryNetwork(weather, seed);
    const plan = { game: games[0].id, options: {}, levelName: null, daily: null };
    this.devices = [new SimulatedDevice('host', new HostRoom(this.optionsFor('host', people[0]), plan))];
    for (const [index, count] of people.slice(1).entries()) {
      const { room } = this.knock(`guest${index + 1}`, count);
      this.runUntil(() => this.host.knocking.length > 0);
      this.host.admit(this.host.knocking[0].peer);
      this.runUntil(() => room.state !== null);
    }
  }

  get host(): HostRoom {
    return this.devices[0].room as HostRoom;
  }

  optionsFor(name: string, people = 1): RoomOptions {
    return {
      open: this.network.transport(name),
      games: this.games,
      people: Array.from({ length: people }, () => ({ name, look: 0 })),
    };
  }

  knock(name: string, people = 1, changed: Partial<RoomOptions> = {}): SimulatedDevice {
    const room = new GuestRoom({ ...this.optionsFor(name, people), ...changed }, name.padEnd(16, '-'));
    const device = new SimulatedDevice(name, room);
    this.devices.push(device);
    return device;
  }

  /** The page keeps only what a real one stores. */
  reload(device: SimulatedDevice): void {
    const { room, name } = device;
    const options = this.optionsFor(name);
    device.loop = null;
    device.room =
      room instanceof HostRoom
        ? new HostRoom(options, JSON.parse(JSON.stringify(room.save())))
        : new GuestRoom(options, name.padEnd(16, '-'));
  }

  start(game: Game, seed: number, options: Options = {}): void {
    const seats = game.multiplayer && {
      [game.multiplayer.seatOptions.people]: this.host.playersFor(false).length,
    };
    this.runUntil(() => this.host.playersFor(true).length === this.host.state.members.length);
    this.host.start(parseSetup(game, { seed, options: { ...options, ...seats } }));
  }

  run(ms: number): void {
    for (const end = this.now + ms; this.now < end; this.now += this.frameMs) {
      this.network.tick(this.frameMs);
      this.onDelivered();
      for (const device of this.devices) device.frame(this.frameMs);
    }
  }

  runUntil(isDone: () => boolean, mostMs = 900_000): void {
    for (const end = this.now + mostMs; !isDone(); this.run(this.frameMs))
      if (this.now >= end) throw new Error(`The room never came to ${isDone}`);
  }
}

import { signal } from '@preact/signals';
import type { Game } from '../engine/game';
import { InputError } from '../engine/input-error';
import type { Setup } from '../engine/setup';
import type { Player } from '../formats/player';
import { GuestRoom } from '../net/guest-room';
import { HostRoom } from '../net/host-room';
import { countPeople } from '../net/members';
import type { Person } from '../net/protocol';
import type { Room, RoomOptions } from '../net/room';
import { listen, together } from '../platform/listen';
import type { NetworkSettings } from '../platform/network-settings';
import { WebRtcTransport } from '../platform/webrtc-transport';
import { dayOf } from './daily';
import { randomSeed } from './launch';
import { type Choice, dailySetupAmong, gameOf, planOf, setupOf } from './room-choice';
import { RoomMatch } from './room-match';
import { type RoomNote, writeRoomNote } from './room-note';

const TICK_MS = 30;
/** Until a friend comes, a match is set up as if one had. */
const FEWEST_PEOPLE = 2;

/** What a room needs that has to be loaded. */
export interface RoomKit {
  readonly network: NetworkSettings;
  readonly games: readonly Game[];
  readonly player: Player;
}

/** This device's stay in a room, for as long as the room's screen is open. It gives the room its clock and its network. */
export class RoomSession {
  readonly room: Room;
  /** A component that reads it is drawn again whenever the room changes. */
  readonly revision = signal(0);
  readonly current = signal<RoomMatch | null>(null);
  private readonly stop: () => void;
  private hasLeft = false;
  private shown = '';

  /** Contacts the relays. */
  constructor(
    private readonly kit: RoomKit,
    private note: RoomNote,
  ) {
    const { code, host, token } = note;
    const options: RoomOptions = {
      open: (listener) => new WebRtcTransport(kit.network, code, host ? 'host' : 'guest', listener),
      games: kit.games,
      people: this.introductions,
    };
    const plan = { game: host?.choice.game ?? '', options: {}, levelName: null, daily: null };
    this.room = host ? new HostRoom(options, host.room ?? plan) : new GuestRoom(options, token);
    this.room.onChange = () => this.follow();
    let tickedAt = performance.now();
    const timer = setInterval(() => {
      const elapsedMs = performance.now() - tickedAt;
      tickedAt += elapsedMs;
      this.tick(elapsedMs);
    }, TICK_MS);
    this.stop = together(
      () => clearInterval(timer),
      listen(window, { pagehide: () => this.remember() }),
      listen(document, { visibilitychange: () => this.followVisibility() }),
    );
    this.tick(0);
    this.follow();
    this.remember();
  }

  get code(): string {
    return this.note.code;
  }

  get games(): readonly Game[] {
    return this.kit.games;
  }

  get host(): HostRoom | null {
    return this.room instanceof HostRoom ? this.room : null;
  }

  get peopleHere(): readonly Person[] {
    return this.note.people;
  }

  /** The host's. */
  get choice(): Choice {
    return this.note.host?.choice as Choice;
  }

  /** The host's next match, for the lobby to show. */
  get preview(): Setup {
    try {
      return this.setupFor(
        this.choice,
        Math.max(FEWEST_PEOPLE, countPeople(this.room.state?.members ?? [])),
        0,
      );
    } catch (error) {
      // More people have come than it has places for, which Start will say.
      if (error instanceof InputError) return this.setupFor(this.choice, FEWEST_PEOPLE, 0);
      throw error;
    }
  }

  /** Whether the host has anyone to play with. */
  get canStart(): boolean {
    const { options, game } = this.preview;
    const { multiplayer } = gameOf(this.games, game);
    const rivals = multiplayer ? Number(options[multiplayer.seatOptions.rivals]) : 0;
    return (this.host?.playersFor(!multiplayer).length ?? 0) + rivals >= FEWEST_PEOPLE;
  }

  setPeopleHere(people: Person[]): void {
    this.note = { ...this.note, people };
    this.room.setPeople(this.introductions);
    this.follow();
  }

  /** Throws an `InputError` if it cannot be played. */
  choose(choice: Choice): void {
    this.setupFor(choice, FEWEST_PEOPLE, 0);
    this.note = { ...this.note, host: { choice } };
    this.tellPlan();
  }

  /** Throws an `InputError` if it cannot be played by so many. */
  start(): void {
    const { host, choice } = this;
    if (!host || !this.canStart || host.match?.isOver === false) return;
    host.start(this.setupFor(choice, host.playersFor(false).length, randomSeed()), this.day);
  }

  /** Gives up this device's place. A host's room closes. */
  leave(): void {
    this.room.leave();
    this.hasLeft = true;
    this.close();
  }

  /** Hangs up and keeps the place, as a reload does. */
  close(): void {
    this.stop();
    this.remember();
    this.room.hangUp();
    this.current.peek()?.close();
  }

  /** The first is the device's owner, whom Friends knows. */
  private get introductions(): Person[] {
    const { id, outfit } = this.kit.player;
    return this.note.people.map((person, index) =>
      index === 0 ? { ...person, friend: { id, outfit } } : person,
    );
  }

  private get day(): string | null {
    return this.choice.isDaily ? dayOf(new Date()).date : null;
  }

  private setupFor(choice: Choice, people: number, seed: number): Setup {
    if (choice.isDaily) return dailySetupAmong(this.games, dayOf(new Date()).date);
    return setupOf(gameOf(this.games, choice.game), choice, people, seed);
  }

  private tick(elapsedMs: number): void {
    const { room, host } = this;
    room.tick(elapsedMs);
    const current = this.current.peek();
    current?.follow();
    const seconds = room.state?.members.map(({ msLeft }) => msLeft && Math.ceil(msLeft / 1000));
    const facts = [room.problem, room.isConnected, seconds, current?.match.isOver, current?.loop.awaited];
    const shown = JSON.stringify([facts, host && [this.day, countPeople(host.state.members)]]);
    if (shown === this.shown) return;
    this.shown = shown;
    if (host && !current) this.tellPlan();
    this.follow();
  }

  private tellPlan(): void {
    const { preview } = this;
    this.host?.setPlan(planOf(gameOf(this.games, preview.game), preview, this.day));
  }

  private follow(): void {
    const { room } = this;
    const before = this.current.peek();
    if (room.match !== (before?.match ?? null)) {
      this.current.value = room.match && new RoomMatch(room, room.match, this.code, this.games);
      before?.follow();
      before?.close();
      this.followVisibility();
    }
    this.revision.value = this.revision.peek() + 1;
  }

  private followVisibility(): void {
    this.current.peek()?.loop.setHidden(document.hidden);
    // A hidden page may be discarded without another word.
    this.remember();
  }

  private remember(): void {
    const { note, host } = this;
    const isOut = this.hasLeft || this.room.refusal;
    writeRoomNote(
      isOut ? null : { ...note, host: host ? { choice: this.choice, room: host.save() } : undefined },
    );
  }
}

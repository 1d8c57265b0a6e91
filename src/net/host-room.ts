import * as v from 'valibot';
import type { Setup } from '../engine/setup';
import {
  MOST_FROM_GUEST,
  MOST_KNOCKING,
  MOST_MATCH_STEPS,
  MOST_PEOPLE,
  MOST_REPAIRS,
  RACE_LEAD_MS,
  REJOIN_MS,
} from './limits';
import { Link } from './link';
import { Match } from './match';
import { countPeople, seatPeople } from './members';
import type { PacketResult } from './packet-exchange';
import {
  type GuestMessage,
  GuestMessageSchema,
  type HostMessage,
  type MatchStatus,
  type Member,
  type Person,
  type Plan,
  type Refusal,
  type RoomState,
  RoomStateSchema,
  SnapshotSchema,
} from './protocol';
import { Race } from './race';
import { Rollback } from './rollback';
import { type Problem, Room, type RoomOptions } from './room';
import type { Channel } from './transport';

/** All that a host needs to carry on after a reload. */
export const SavedRoomSchema = v.object({
  state: RoomStateSchema,
  tokens: v.array(v.tuple([v.string(), v.number()])),
  snapshot: v.nullable(SnapshotSchema),
  lastId: v.number(),
  matchMs: v.number(),
  isCounted: v.boolean(),
});
export type SavedRoom = v.InferOutput<typeof SavedRoomSchema>;

/** A device that is connected to the host, whether or not it has been let in. */
interface Guest {
  readonly link: Link<GuestMessage, HostMessage>;
  hasGreeted: boolean;
  knock: { readonly token: string; readonly people: readonly Person[] } | null;
  member: number | null;
  playing: number | null;
  /** How long it has been the one that the match is stalled for. */
  stallingMs: number;
}

const HOST = 0;

/** A room as its host has it. The host decides who is in it and what is played, and passes on everyone's commands. */
export class HostRoom extends Room {
  declare state: RoomState;
  private readonly guests = new Map<string, Guest>();
  /** Each member's secret. */
  private readonly tokens: Map<string, number>;
  private readonly repairsOf = new Map<number, number>();
  /** Numbers members, matches and syncs. */
  private lastId: number;
  private matchMs: number;
  private isCounted: boolean;
  private sentState = '';

  constructor(options: RoomOptions, start: Plan | SavedRoom) {
    super(options);
    const saved: SavedRoom = 'state' in start ? start : newRoom(start, options.people);
    this.state = saved.state;
    this.tokens = new Map(saved.tokens);
    this.lastId = saved.lastId;
    this.matchMs = saved.matchMs;
    this.isCounted = saved.isCounted;
    if (!saved.snapshot || !saved.state.match) return;
    const match = this.openMatch(saved.snapshot);
    match.setStatus(saved.state.match);
    match.restore(saved.snapshot);
    if (match.play instanceof Rollback)
      match.play.giveToRivals(match.status.out.flatMap((id) => match.seatsOf(id)));
  }

  get problem(): Problem | null {
    return this.transport.obstacle;
  }

  get isConnected(): boolean {
    return true;
  }

  get slowdown(): number {
    return Math.max(0, ...[...this.guests.values()].map(({ link }) => link.slowdown));
  }

  /** The devices that ask to be let in. */
  get knocking(): { peer: string; people: readonly Person[] }[] {
    return [...this.guests].flatMap(([peer, { knock, member }]) =>
      knock && member === null ? { peer, people: knock.people } : [],
    );
  }

  save(): SavedRoom {
    const { state, tokens, match, lastId, matchMs, isCounted } = this;
    return { state, tokens: [...tokens], snapshot: match?.snapshot() ?? null, lastId, matchMs, isCounted };
  }

  admit(peer: string): void {
    const guest = this.guests.get(peer);
    if (!guest?.knock || guest.member !== null) return;
    const { members } = this.state;
    if (!this.hasRoomFor(guest.knock.people)) {
      this.refuse(guest, 'full');
      return;
    }
    const member = { id: ++this.lastId, people: seatPeople(guest.knock.people, members), msLeft: null };
    this.tokens.set(guest.knock.token, member.id);
    this.change({ members: [...members, member] });
    this.welcome(guest, member.id);
  }

  decline(peer: string): void {
    const guest = this.guests.get(peer);
    if (guest?.member === null) this.refuse(guest, 'declined');
  }

  remove(member: number, reason: Refusal = 'removed'): void {
    if (member === HOST) return;
    const guest = this.guestOf(member);
    if (guest) this.refuse(guest, reason);
    for (const [token, id] of this.tokens) if (id === member) this.tokens.delete(token);
    this.putOut(member);
    this.change({ members: this.state.members.filter(({ id }) => id !== member) });
  }

  setPlan(plan: Plan): void {
    this.change({ plan });
  }

  setPeople(people: readonly Person[]): void {
    this.reseat(HOST, people);
  }

  /** Those who would play a match that began now. In a race, one person on each device does. */
  playersFor(isRace: boolean): Match['heading']['players'] {
    return this.state.members
      .filter(({ id }) => id === HOST || this.isInTouch(id))
      .flatMap(({ id, people }) =>
        people
          .slice(0, isRace ? 1 : undefined)
          .map(({ wins: _wins, ...person }) => ({ ...person, member: id })),
      );
  }

  /** Throws an `InputError` if it cannot be played. */
  start(setup: Setup, daily: string | null = null): void {
    this.closeMatch();
    const isRace = !this.options.games.find(({ id }) => id === setup.game)?.multiplayer;
    const players = this.playersFor(isRace);
    const match = this.openMatch({
      id: ++this.lastId,
      setup,
      daily,
      players,
      round: 0,
      tracks: [],
    });
    this.matchMs = 0;
    this.isCounted = false;
    this.repairsOf.clear();
    const members = this.state.members.map((member) => ({ ...member, msLeft: REJOIN_MS }));
    this.change({ match: match.status, members });
    for (const guest of this.guests.values()) this.sync(guest);
  }

  /** The host's device plays the rivals and passes on the commands, so without it the match ends for all. */
  quitMatch(): void {
    if (this.match?.play instanceof Race && this.match.needs(HOST)) this.putOut(HOST);
    else this.cutShort('stopped');
  }

  toLobby(): void {
    this.closeMatch();
    this.match = null;
    for (const { link } of this.guests.values()) link.stopFollowing();
    this.change({ match: null });
  }

  leave(): void {
    this.closeMatch();
    for (const guest of this.guests.values()) this.refuse(guest, 'closed');
    this.transport.close();
  }

  override setPlaying(match: Match | null): void {
    super.setPlaying(match);
    this.tick(0);
  }

  tick(elapsedMs: number): void {
    if (this.match) this.matchMs += elapsedMs;
    for (const guest of this.guests.values()) {
      guest.link.tick(elapsedMs, { type: 'heartbeat' });
      if (guest.member === null && guest.link.silentMs >= REJOIN_MS) this.refuse(guest, 'declined');
      else if (guest.member !== null) this.watchForStalling(guest, guest.member, elapsedMs);
    }
    this.countAbsences(elapsedMs);
    const play = this.match?.play;
    const tracks = play instanceof Race ? play.racers.map(({ track }) => track) : (play?.tracks ?? []);
    if (tracks.some(({ length }) => length >= MOST_MATCH_STEPS)) this.cutShort('stopped');
    this.countWins();
    this.sendState();
  }

  protected sendSteps(isUrgent = false): void {
    for (const { link } of this.guests.values()) link.sendSteps(isUrgent);
  }

  protected connected(peer: string): void {
    const link: Guest['link'] = new Link(this.transport, peer, GuestMessageSchema, MOST_FROM_GUEST);
    const guest = { link, hasGreeted: false, knock: null, member: null, playing: null, stallingMs: 0 };
    this.guests.set(peer, guest);
    // There is always room for the members to come back.
    if (this.guests.size > MOST_KNOCKING + 2 * MOST_PEOPLE) this.refuse(guest, 'full');
  }

  protected disconnected(peer: string): void {
    this.guests.delete(peer);
    this.onChange();
  }

  protected received(peer: string, text: string, channel: Channel): void {
    const guest = this.guests.get(peer);
    if (!guest) return;
    const { link, member } = guest;
    const message = link.read(text, channel);
    if (!message) this.expel(guest, 'broke');
    else if (message.type === 'hello') {
      guest.hasGreeted = message.version === this.version;
      if (!guest.hasGreeted) this.refuse(guest, 'otherVersion');
    } else if (message.type === 'knock') this.hearKnock(guest, message);
    else if (message.type === 'heartbeat') guest.playing = message.playing;
    else if (message.type === 'leave') this.expel(guest, 'closed');
    else if (member === null) return;
    else if (message.type === 'people') this.reseat(member, message.people);
    else if (message.type === 'quit') message.match === this.match?.id && this.putOut(member);
    else if (message.type === 'packet') this.judge(guest, member, link.receivePacket(message.packet, true));
    else {
      const result = link.receiveRaceSteps(message);
      if (result !== 'fine' || this.isTooFast(member))
        this.expel(guest, result === 'split' ? result : 'broke');
    }
  }

  private hasRoomFor(people: readonly Person[]): boolean {
    return countPeople(this.state.members) + people.length <= MOST_PEOPLE;
  }

  private guestOf(member: number): Guest | undefined {
    return [...this.guests.values()].find((guest) => guest.member === member);
  }

  private isInTouch(member: number): boolean {
    return this.guestOf(member)?.link.isSilent === false;
  }

  private isTooFast(member: number): boolean {
    const { match, matchMs } = this;
    const racer = match?.play instanceof Race && match.play.racers[match.seatsOf(member)[0]];
    return Boolean(racer && racer.playedMs > matchMs + RACE_LEAD_MS);
  }

  private hearKnock(guest: Guest, knock: NonNullable<Guest['knock']>): void {
    const member = this.tokens.get(knock.token);
    if (!guest.hasGreeted || guest.knock) this.expel(guest, 'broke');
    else if (member !== undefined) {
      const before = this.guestOf(member);
      if (before) this.refuse(before, 'replaced');
      guest.knock = knock;
      this.welcome(guest, member);
    } else if (!this.hasRoomFor(knock.people) || this.knocking.length >= MOST_KNOCKING)
      this.refuse(guest, 'full');
    else {
      guest.knock = knock;
      guest.link.send({ type: 'heartbeat' });
      this.onChange();
    }
  }

  private welcome(guest: Guest, member: number): void {
    guest.member = member;
    this.sync(guest);
    this.onChange();
  }

  /** Sends the room and the match so far. Whatever the guest sent before it had them is ignored. */
  private sync({ link, member }: Guest, isRepair = false): void {
    const { match, state } = this;
    if (member === null) return;
    link.send({ type: 'state', you: member, state });
    if (!match) return;
    const snapshot = match.snapshot();
    const sync = ++this.lastId;
    link.send({ type: 'sync', sync, isRepair, snapshot });
    link.follow(match, sync, snapshot, match.seatsSteeredBy(member));
  }

  private judge(guest: Guest, member: number, result: PacketResult): void {
    const { match } = this;
    if (result === 'broke') this.expel(guest, result);
    if (result === 'turn') for (const other of this.guests.values()) other.link.sendSteps(other !== guest);
    if (result !== 'split' || !match) return;
    const repairs = (this.repairsOf.get(member) ?? 0) + 1;
    this.repairsOf.set(member, repairs);
    if (repairs > MOST_REPAIRS) {
      this.expel(guest, result);
      return;
    }
    // Either of the two may be the wrong one, so both play the commands again.
    match.restore(match.snapshot());
    this.repairs++;
    this.sync(guest, true);
    this.onChange();
  }

  private refuse({ link }: Guest, reason: Refusal): void {
    link.send({ type: 'refused', reason });
    this.guests.delete(link.peer);
    this.transport.drop(link.peer);
    this.onChange();
  }

  private expel(guest: Guest, reason: Refusal): void {
    if (guest.member === null) this.refuse(guest, reason);
    else this.remove(guest.member, reason);
  }

  private reseat(member: number, wanted: readonly Person[]): void {
    const { members } = this.state;
    const others = members.filter(({ id }) => id !== member);
    const seat = (each: Member): Member => ({ ...each, people: seatPeople(wanted, others, each.people) });
    this.change({ members: members.map((each) => (each.id === member ? seat(each) : each)) });
  }

  private openMatch(snapshot: SavedRoom['snapshot'] & object): Match {
    const game = this.options.games.find(({ id }) => id === snapshot.setup.game);
    if (!game) throw new Error(`A room cannot play ${snapshot.setup.game}.`);
    this.match = new Match(game, snapshot, HOST, true);
    return this.match;
  }

  private setStatus(match: Match, changed: Partial<MatchStatus>): void {
    match.setStatus({ ...match.status, ...changed });
    this.change({ match: match.status });
  }

  private cutShort(ending: MatchStatus['ending']): void {
    if (!this.match || this.match.isOver) return;
    this.setStatus(this.match, { ending });
    for (const guest of this.guests.values()) this.sync(guest);
  }

  /** Everyone gets the whole of it, since its last packets may still be on their way. */
  private closeMatch(): void {
    if (this.match?.isOver) for (const guest of this.guests.values()) this.sync(guest);
    this.cutShort('stopped');
    this.countWins();
  }

  private putOut(member: number): void {
    const { match } = this;
    if (!match?.needs(member)) return;
    this.sendSteps(true);
    this.setStatus(match, { out: [...match.status.out, member] });
    if (match.play instanceof Rollback) match.play.giveToRivals(match.seatsOf(member));
    const guest = this.guestOf(member);
    if (guest) this.sync(guest);
  }

  /** A device that says it is playing and sends no commands is given the same time as one that is away. */
  private watchForStalling(guest: Guest, member: number, elapsedMs: number): void {
    const { match } = this;
    const awaited = match?.play instanceof Rollback && this.absent.length === 0 ? match.play.awaited : [];
    const isStalling = match?.seatsOf(member).some((seat) => awaited.includes(seat));
    guest.stallingMs = isStalling ? guest.stallingMs + elapsedMs : 0;
    if (guest.stallingMs >= REJOIN_MS) this.putOut(member);
  }

  private countAbsences(elapsedMs: number): void {
    const { match } = this;
    const isAway = (id: number): boolean => {
      const playing = id === HOST ? this.playing : this.guestOf(id)?.playing;
      return (id !== HOST && !this.isInTouch(id)) || Boolean(match?.needs(id) && playing !== match.id);
    };
    const members = this.state.members.map((member) => ({
      ...member,
      msLeft: Room.countDown(member.msLeft, isAway(member.id), elapsedMs),
    }));
    this.state = { ...this.state, members };
    for (const { id, msLeft } of this.absent) {
      if (msLeft !== 0) continue;
      if (id === HOST && match?.play instanceof Rollback) this.cutShort('hostGone');
      else this.putOut(id);
    }
  }

  private countWins(): void {
    const { match } = this;
    if (!match?.isOver || this.isCounted) return;
    this.isCounted = true;
    const winners = match.isDraw ? [] : match.winners;
    const members = this.state.members.map((member) => {
      const seats = match.seatsOf(member.id);
      const people = member.people.map((person, index) => ({
        ...person,
        wins: person.wins + Number(winners.includes(seats[index])),
      }));
      return { ...member, people };
    });
    this.change({ members });
  }

  private change(changed: Partial<RoomState>): void {
    this.state = { ...this.state, ...changed };
    this.onChange();
  }

  /** At most once a tick, so that a guest cannot make the host flood the others. A countdown goes out in whole seconds. */
  private sendState(): void {
    const { state } = this;
    const text = JSON.stringify(state, (key, value) =>
      key === 'msLeft' && value ? Math.ceil(value / 1000) : value,
    );
    if (text === this.sentState) return;
    this.sentState = text;
    for (const { link, member } of this.guests.values())
      if (member !== null) link.send({ type: 'state', you: member, state });
    this.onChange();
  }
}

function newRoom(plan: Plan, people: readonly Person[]): SavedRoom {
  const members = [{ id: HOST, people: seatPeople(people, []), msLeft: null }];
  return {
    state: { members, plan, match: null },
    tokens: [],
    snapshot: null,
    lastId: HOST,
    matchMs: 0,
    isCounted: true,
  };
}

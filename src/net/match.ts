import type { Game } from '../engine/game';
import { InputError } from '../engine/input-error';
import { parseSetup } from '../engine/parse-setup';
import { isFinished } from '../engine/scene';
import type { MatchStatus, Snapshot } from './protocol';
import { Race } from './race';
import { Rollback } from './rollback';
import { readTrack, writeTrack } from './track';

/** One game that a room plays: on a shared field if the game is for several, and otherwise as a race. */
export class Match {
  readonly play: Rollback | Race;
  readonly heading: Omit<Snapshot, 'round' | 'tracks'>;
  status: MatchStatus;
  /** Everyone has been at their screens at once, so the first countdown has begun. */
  hasBegun = false;

  /** Throws an `InputError` if this device cannot play it. */
  constructor(
    readonly game: Game,
    { round: _round, tracks: _tracks, ...heading }: Snapshot,
    readonly member: number,
    isHost: boolean,
  ) {
    const setup = parseSetup(game, heading.setup);
    this.heading = { ...heading, setup };
    this.status = { id: heading.id, out: [], ending: null };
    const seats = this.seatsOf(member);
    if (!game.multiplayer) {
      this.play = new Race(game, setup, heading.players.length, seats[0] ?? null);
      return;
    }
    this.play = new Rollback(game, setup, seats);
    const { people, seats: all } = this.play.run;
    if (people !== heading.players.length) throw new InputError('room.problem.otherVersion');
    if (isHost) this.play.giveToRivals(Array.from({ length: all - people }, (_, index) => people + index));
  }

  get id(): number {
    return this.heading.id;
  }

  /** The seats that this device's people still steer. */
  get seats(): number[] {
    return this.seatsSteeredBy(this.member);
  }

  get allSeats(): number[] {
    return [...(this.play instanceof Race ? this.play.racers : this.play.tracks).keys()];
  }

  get isOver(): boolean {
    if (this.status.ending) return true;
    if (this.play instanceof Rollback) return this.play.isOver;
    return this.heading.players.every(({ member }) => !this.needs(member));
  }

  /** By seat. */
  get scores(): number[] {
    const { play } = this;
    return (
      play instanceof Race ? play.racers.map(({ run }) => run.world) : (play.run.world.players ?? [])
    ).map(({ score }) => score);
  }

  /** The seats that have won, once it is over. In a race, the highest score wins. */
  get winners(): number[] {
    const { play, game } = this;
    if (play instanceof Rollback)
      return game.multiplayer?.winners(play.run.world, play.run.setup.options) ?? [];
    if (!this.isOver || this.status.ending === 'hostGone') return [];
    const { scores } = this;
    return this.allSeats.filter((seat) => scores[seat] === Math.max(...scores));
  }

  /** A race that has more than one winner is nobody's win. */
  get isDraw(): boolean {
    return this.play instanceof Race && this.winners.length > 1;
  }

  seatsOf(member: number): number[] {
    return this.heading.players.flatMap((player, seat) => (player.member === member ? seat : []));
  }

  seatsSteeredBy(member: number): number[] {
    return this.status.ending || this.status.out.includes(member) ? [] : this.seatsOf(member);
  }

  /** Whether that member still has something to play. */
  needs(member: number): boolean {
    const { play } = this;
    return this.seatsSteeredBy(member).some((seat) =>
      play instanceof Race ? !isFinished(play.racers[seat].run.world) : !play.isOver,
    );
  }

  setStatus(status: MatchStatus): void {
    this.status = { ...status, ending: this.status.ending ?? status.ending };
    if (this.play instanceof Rollback) this.play.people = this.seats;
    else this.play.seat = this.seats[0] ?? null;
  }

  snapshot(): Snapshot {
    const { play } = this;
    const tracks = play instanceof Race ? play.racers.map(({ track }) => track) : play.tracks;
    return { ...this.heading, round: play instanceof Race ? 0 : play.round, tracks: tracks.map(writeTrack) };
  }

  restore({ round, tracks }: Snapshot): void {
    this.hasBegun ||= tracks.some((track) => track !== '');
    if (this.play instanceof Race) this.play.restore(tracks.map(readTrack));
    else this.play.restore(round, tracks.map(readTrack));
  }
}

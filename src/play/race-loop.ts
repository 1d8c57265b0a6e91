import type { Commands } from '../engine/command';
import { RecordedGame } from '../engine/recorded-game';
import { isFinished, type Scene } from '../engine/scene';
import { type State, stateOf } from '../engine/state';
import type { Match } from '../net/match';
import type { Race } from '../net/race';
import type { Room } from '../net/room';
import type { Frame, Ghost } from '../render/stage-api';
import { RoomLoop } from './room-loop';

/** Steps arrive in bunches. A ghost keeps its own even pace, and jumps only when it is this many behind. */
const MOST_STEPS_BEHIND = 3;
/** How long a racer who is out sees their own ending, before the leader's game. */
const OWN_ENDING_MS = 1500;
/** The watcher stays with one racer at least this long, however the lead changes. */
const WATCH_MS = 3000;

interface Follower {
  readonly seat: number;
  readonly run: RecordedGame;
  played: number;
  sinceStep: number;
}

/** This device's own game in a race, with the others as ghosts. Once it is out, it shows the leader's. */
export class RaceLoop extends RoomLoop {
  /** The seat whose game is on screen in place of this device's own. */
  watching: number | null = null;
  private readonly ownSeat = this.match.seatsOf(this.match.member)[0] as number | undefined;
  private readonly followers: Follower[] = this.match.allSeats
    .filter((seat) => seat !== this.ownSeat)
    .map((seat) => ({
      seat,
      run: new RecordedGame(this.match.game, this.run.setup),
      played: 0,
      sinceStep: 0,
    }));
  private switchesInMs = OWN_ENDING_MS;

  constructor(room: Room, match: Match) {
    const { racers } = match.play as Race;
    const [seat] = match.seatsOf(match.member);
    super(room, match, racers[seat]?.run ?? new RecordedGame(match.game, match.heading.setup));
  }

  get race(): Race {
    return this.match.play as Race;
  }

  /** Its game has the one seat, whichever this device has in the race. */
  override get seats(): readonly number[] {
    return [0];
  }

  override get scene(): Scene {
    return this.watched?.run.world ?? super.scene;
  }

  override frame(): Frame {
    const { watched } = this;
    return watched ? { ...super.frame(), progress: progressOf(watched) } : super.frame();
  }

  override state(): State {
    const state = super.state();
    return this.watched ? { ...state, ...stateOf(this.run.setup, this.run.world) } : state;
  }

  override tick(elapsedMs: number): void {
    super.tick(elapsedMs);
    // Standings and results change while this game stands still.
    let hasMoved = false;
    for (const follower of this.followers) hasMoved = this.advance(follower, elapsedMs) || hasMoved;
    if (isFinished(this.run.world)) this.watchLeader(elapsedMs);
    if (hasMoved) this.emit({ type: 'status' });
  }

  protected get currentRun(): RecordedGame {
    return this.race.racers[this.ownSeat as number]?.run ?? this.run;
  }

  /** Nobody's game depends on another's, so only the start is waited for. */
  protected get waitsForOthers(): boolean {
    return !this.match.hasBegun && this.room.absent.length > 0;
  }

  protected get isCutShort(): boolean {
    return this.match.seats.length === 0;
  }

  protected get startsByItself(): boolean {
    return this.run.world.step === 0;
  }

  protected override ghosts(): readonly Ghost[] {
    const { level } = this.scene;
    const { players } = this.match.heading;
    return this.followers
      .filter(({ seat, run }) => seat !== this.watching && run.world.level === level)
      .filter(({ seat }) => this.match.needs(players[seat].member))
      .map((follower) => ({ id: follower.seat, scene: follower.run.world, progress: progressOf(follower) }));
  }

  protected override takeStep(commands: Commands): void {
    this.room.play(commands);
    this.showStep(this.run.world.events);
  }

  private get watched(): Follower | undefined {
    // The constructor of the base class asks before there are any.
    return this.followers?.find(({ seat }) => seat === this.watching);
  }

  private advance(follower: Follower, elapsedMs: number): boolean {
    const { track } = this.race.racers[follower.seat];
    const { run, played } = follower;
    follower.sinceStep += elapsedMs;
    while (follower.played < track.length) {
      const late = follower.sinceStep - run.world.stepMs;
      if (late < 0 && track.length - follower.played <= MOST_STEPS_BEHIND) break;
      follower.sinceStep = late > 0 && late < elapsedMs ? late : 0;
      run.step(track[follower.played++]);
    }
    return follower.played > played;
  }

  private watchLeader(elapsedMs: number): void {
    const { match, race } = this;
    const racing = match.allSeats.filter((seat) => match.needs(match.heading.players[seat].member));
    const score = (seat: number): number => race.racers[seat].run.world.score;
    const [leader = null] = racing.sort((one, other) => score(other) - score(one));
    this.switchesInMs -= elapsedMs;
    const isDue = this.switchesInMs <= 0 || (this.watching !== null && !racing.includes(this.watching));
    if (leader === this.watching || !isDue) return;
    this.watching = leader;
    this.switchesInMs = WATCH_MS;
    this.emit({ type: 'cut' });
  }
}

function progressOf({ run, sinceStep }: Follower): number {
  return Math.min(1, sinceStep / run.world.stepMs);
}

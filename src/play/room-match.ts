import type { Game } from '../engine/game';
import { type Outcome, resultOfRun } from '../engine/run-result';
import type { Match } from '../net/match';
import { Race } from '../net/race';
import type { Room } from '../net/room';
import type { CheckedRun } from '../storage/rivalry';
import { countLiveResult } from '../storage/rivalry';
import { finishUnsaved } from '../storage/saves';
import { dayOf } from './daily';
import { PlaySession } from './play-session';
import { dailySetupAmong } from './room-choice';
import type { RoomLoop } from './room-loop';
import { loopFor } from './room-loops';
import { keepScore } from './scoring';

/** The host's word is not taken for it: a race counts for the day only if it is this device's game of today. */
function dayCounted({ heading }: Match, games: readonly Game[]): string | undefined {
  const { date } = dayOf(new Date());
  const isToday =
    heading.daily === date && JSON.stringify(heading.setup) === JSON.stringify(dailySetupAmong(games, date));
  return isToday ? date : undefined;
}

/** A room's match as this device plays it, with its scoring. */
export class RoomMatch {
  readonly loop: RoomLoop;
  readonly session: PlaySession;
  /** The same on every device. */
  private readonly name: string;
  private readonly stopScoring: (() => void) | null;
  private isCounted = false;

  constructor(
    room: Room,
    readonly match: Match,
    code: string,
    games: readonly Game[],
  ) {
    const { setup, players } = match.heading;
    this.name = `room-${code}-${match.id}-${setup.seed}`;
    this.loop = loopFor(room, match);
    if (!match.game.multiplayer) this.loop.ghostOutfits = players.map(({ friend }) => friend?.outfit ?? {});
    const date = dayCounted(match, games);
    const people = players.map(({ name, look }, profile) => ({ profile, look, name }));
    const saved = {
      // A reload gives the same id, so the result is entered once.
      id: `${this.name}-${match.member}`,
      marks: { seeded: true, assist: false, daily: date ?? null },
      recording: { ...this.loop.run.save(), ...(match.game.multiplayer && { people }) },
      eaten: 0,
      playedMs: 0,
    };
    this.session = new PlaySession(this.loop, { ...setup, kind: 'room', date }, saved);
    this.stopScoring = this.ownSeat === undefined ? null : keepScore(this.session, { finish: finishUnsaved });
  }

  /** The seat of the device's owner, unless they only watch. */
  get ownSeat(): number | undefined {
    return this.match.seatsOf(this.match.member)[0];
  }

  /** Takes in whatever the room has done since the last call. */
  follow(): void {
    this.loop.followRoom();
    if (this.isCounted || !this.match.isOver) return;
    this.isCounted = true;
    this.countForFriends();
  }

  close(): void {
    this.stopScoring?.();
  }

  /** Only a result that every device has counts. */
  private countForFriends(): void {
    const { match, ownSeat } = this;
    if (ownSeat === undefined || match.winners.length === 0) return;
    const { play, scores } = match;
    const runOf = (race: Race, seat: number): CheckedRun => {
      const { run } = race.racers[seat];
      return { recording: run.save(), result: resultOfRun(run.world) };
    };
    for (const [seat, { friend, name }] of match.heading.players.entries()) {
      if (!friend || seat === ownSeat) continue;
      const outcome = Math.sign(scores[ownSeat] - scores[seat]) as Outcome;
      const runs =
        play instanceof Race ? { mine: runOf(play, ownSeat), theirs: runOf(play, seat) } : undefined;
      void countLiveResult({ ...friend, name }, this.name, outcome, runs);
    }
  }
}

// What passes between friends. A round is one player's run and another's best try at it, and is known by that
// run on both devices. Every change is a merge, so the same news in any order, or twice, leaves the same tally.
import { hash } from '../engine/hash';
import type { Recording } from '../engine/recording';
import { compareRuns, type Outcome, type RunResult } from '../engine/run-result';
import { type Challenge, REPEATED_ROUNDS, type Rival, rivalOf } from '../formats/challenge';
import type { Player } from '../formats/player';
import { askToPersist } from './connection';
import { DAY_ROW, enterDayRow } from './day-runs';
import { FRIEND_RUNS, type FriendRuns, isShortEnough, MOST_SENT_RUNS, SENT_RUN } from './friend-runs';
import {
  FRIEND,
  type Friend,
  MOST_FRIENDS,
  mergeFriends,
  type Round,
  readFriends,
  type Turn,
} from './friends';
import { ownIds, ownPlayer } from './identity';
import type { Records } from './records';
import { transact } from './transact';

/** A run whose result this device has worked out. */
export interface CheckedRun {
  readonly recording: Recording;
  readonly result: RunResult;
}

interface News extends Omit<FriendRuns, 'id'> {
  readonly rounds?: readonly Omit<Round, 'date'>[];
  readonly latest?: Friend['latest'];
}

const MOST_MS_AHEAD = 86_400_000;

const opposite = (outcome: Outcome): Outcome => (0 - outcome) as Outcome;
const OTHER_SIDE: Readonly<Record<string, string>> = { m: 't', t: 'm', l: 'l' };

const turnAt = ({ run, at }: Rival, turn: Turn, outcome?: Outcome): Friend['latest'] => ({
  run,
  at,
  outcome,
  turn,
});

/** Those who have been silent longest make way. */
export async function trimFriends(records: Records): Promise<void> {
  const [friends, sent] = await Promise.all([readFriends(records), records.list(SENT_RUN)]);
  for (const { id } of friends.slice(MOST_FRIENDS)) {
    records.delete(FRIEND, id);
    records.delete(FRIEND_RUNS, id);
  }
  sent.sort((a, b) => b.date - a.date);
  for (const run of sent.slice(MOST_SENT_RUNS)) records.delete(SENT_RUN, SENT_RUN.idOf(run));
}

async function keepNews(
  records: Records,
  { from, at }: Pick<Rival, 'from' | 'at'>,
  news: News,
): Promise<void> {
  const [own, stored] = await Promise.all([ownIds(records), records.get(FRIEND, from.id)]);
  if (own.includes(from.id)) return;
  const date = Date.now();
  const rounds = (news.rounds ?? []).map((round) => ({ ...round, date }));
  const known = stored ?? { ...from, at, date, rounds: [] };
  records.put(FRIEND, mergeFriends({ ...from, at, date, latest: news.latest, rounds }, known));
  const [theirs, mine] = [news.theirs, news.mine];
  await records.merge(FRIEND_RUNS, {
    id: from.id,
    ...(theirs && isShortEnough(theirs.recording) && { theirs }),
    ...(mine && isShortEnough(mine.recording) && { mine }),
  });
  if (!stored) await trimFriends(records);
}

/** What a link is to the one who opens it. */
export interface Reception {
  readonly rival: Rival;
  readonly isOwn: boolean;
  /** The run of the player's that it answers, if any. */
  readonly answered?: Pick<CheckedRun, 'result'> & Partial<CheckedRun>;
  /** It is an answer that fell short, and so no challenge. */
  readonly isBeaten: boolean;
}

/** Keeps what an opened link tells. A stranger's challenge, or a reply to somebody else, counts once it is played. */
export function receiveChallenge(challenge: Challenge, run: CheckedRun): Promise<Reception> {
  // A clock that was years ahead must not outrank every later link.
  const rival = rivalOf({ ...challenge, at: Math.min(challenge.at, Date.now() + MOST_MS_AHEAD) }, run);
  return transact(async (records) => {
    const own = await ownIds(records);
    if (own.includes(rival.from.id)) return { rival, isOwn: true, isBeaten: false };

    const reply = challenge.reply && own.includes(challenge.reply.to) ? challenge.reply : undefined;
    const answers = reply?.answers;
    const mine = answers && (await records.get(SENT_RUN, answers.run));
    const answered = mine ?? (answers && { result: answers });
    const outcome = answered ? compareRuns(answered.result, run.result) : 0;
    const isBeaten = outcome > 0;
    const theirs = { rival, recording: run.recording, ...(isBeaten && { isSettled: true }) };
    await enterDayRow(records, theirs);
    const rounds = (reply?.rounds ?? []).map(([id, told]) => ({
      id: OTHER_SIDE[id[0]] + id.slice(1),
      outcome: opposite(told),
    }));
    if (answers) rounds.push({ id: `m${answers.run}`, outcome });
    // A daily result is for the table, and asks for no answer.
    if (reply || (!rival.day && (await records.get(FRIEND, rival.from.id)))) {
      const turn = isBeaten || !isShortEnough(run.recording) ? 'nobody' : 'mine';
      await keepNews(records, rival, { rounds, latest: turnAt(rival, turn), theirs, mine });
    }
    return { rival, isOwn: false, answered, isBeaten };
  });
}

/** Counts a finished try at a challenge. The turn stays the player's until they send it back. */
export async function countTry(
  records: Records,
  rival: Rival,
  run: CheckedRun,
  ghost?: Recording,
): Promise<void> {
  const outcome = rival.result && compareRuns(run.result, rival.result);
  // A level that came with no run has nothing to lose to.
  if (!rival.result && run.result.stars === 0) return;
  await keepNews(records, rival, {
    rounds: outcome === undefined ? [] : [{ id: `t${rival.run}`, outcome }],
    latest: turnAt(rival, 'mine', outcome),
    theirs: ghost && { rival, recording: ghost },
    mine: { ...run, date: Date.now(), answers: rival },
  });
}

/** Counts a match or a race that was played live. Both devices must give the same `match`, and it counts once. */
export function countLiveResult(
  from: Player,
  match: string,
  outcome: Outcome,
  runs?: { readonly mine: CheckedRun; readonly theirs: CheckedRun },
): Promise<void> {
  const at = Date.now();
  const rounds = [{ id: `l${hash(match).toString(36)}`, outcome }];
  return transact(async (records) => {
    const known = await records.get(FRIEND, from.id);
    // Their clock is not known, so this goes just after the last that was heard of them.
    const rival = rivalOf({ from, at: Math.max(known?.at ?? 0, known?.latest?.at ?? 0) + 1 }, runs?.theirs);
    // A challenge that waits for its answer keeps its place.
    const isFree = runs && known?.latest?.turn !== 'mine';
    await keepNews(records, rival, {
      rounds,
      ...(isFree && {
        latest: turnAt(rival, 'nobody'),
        theirs: { rival, recording: runs.theirs.recording, isSettled: true },
        mine: { ...runs.mine, date: at },
      }),
    });
  });
}

/** What a link says besides its run: who sends it, and in a reply what it answers. Makes it the other's turn. */
export async function sendChallenge(
  run: CheckedRun | null,
  { day, answers }: { readonly day?: string; readonly answers?: Rival } = {},
): Promise<Challenge> {
  askToPersist();
  const me = await ownPlayer();
  return transact(async (records) => {
    // Each link is later than the last, even if the clock has been put back.
    const at = Math.max(Date.now(), ...(await records.list(SENT_RUN)).map(({ date }) => date + 1));
    const challenge = { from: me, at, day };
    if (run && isShortEnough(run.recording)) records.put(SENT_RUN, { ...run, date: at });
    await trimFriends(records);
    if (!run || !answers) return challenge;
    const { from, result } = answers;
    const outcome = result && compareRuns(run.result, result);
    await keepNews(records, answers, {
      latest: turnAt(answers, outcome === -1 ? 'nobody' : 'theirs', outcome),
    });
    const rounds = ((await records.get(FRIEND, from.id))?.rounds ?? []).slice(-REPEATED_ROUNDS);
    const reply = {
      to: from.id,
      answers: result && { run: answers.run, ...result },
      rounds: rounds.map((round): [string, Outcome] => [round.id, round.outcome]),
    };
    return { ...challenge, reply };
  });
}

/** Removes their tally, their runs and their rows in the days' tables. Returns a way to bring it all back. */
export async function forgetFriend(id: string): Promise<() => Promise<void>> {
  const { friend, runs, rows } = await transact(async (records) => {
    const [friend, runs] = [await records.get(FRIEND, id), await records.get(FRIEND_RUNS, id)];
    const rows = (await records.list(DAY_ROW)).filter(({ rival }) => rival.from.id === id);
    records.delete(FRIEND, id);
    records.delete(FRIEND_RUNS, id);
    for (const row of rows) records.delete(DAY_ROW, DAY_ROW.idOf(row));
    return { friend, runs, rows };
  });
  return () =>
    transact(async (records) => {
      if (friend) await records.merge(FRIEND, friend);
      if (runs) await records.merge(FRIEND_RUNS, runs);
      for (const row of rows) await records.merge(DAY_ROW, row);
    });
}

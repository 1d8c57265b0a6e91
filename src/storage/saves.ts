import * as v from 'valibot';
import { Count } from '../engine/count';
import { RecordingSchema } from '../engine/recording';
import type { RunResult } from '../engine/run-result';
import { RivalSchema } from '../formats/challenge';
import { askToPersist } from './connection';
import { countDailyTry } from './day-runs';
import type { RunResultFields } from './level-bests';
import { keepLevelRun } from './level-runs';
import { keepMatches, type Standings } from './matches';
import { DAILY, keepBetter, SAVE_SUMMARY } from './overview';
import { type Loss, takeOwnership } from './ownership';
import { FINISHED } from './progress';
import { keepPuzzleRun, puzzleRunOf } from './puzzle-runs';
import type { Records, RedoneKind } from './records';
import { countTry } from './rivalry';
import { enterScore, readTable, ScoreConditionsSchema, type ScoreTable } from './scores';
import { transact } from './transact';
import { reportRecord } from './trouble';

const SaveSchema = v.object({
  /** A game's id, `daily`, or the `slot` of a launch. A game that waits for its slot has `queuePrefix(slot)` and its id. */
  slot: v.string(),
  /** Unique to each game begun: see `newId`. */
  id: v.string(),
  recording: RecordingSchema,
  /** The replay that it is racing. */
  ghost: v.optional(RecordingSchema),
  /** The friend's challenge that it answers. */
  rival: v.optional(RivalSchema),
  level: Count,
  marks: ScoreConditionsSchema,
  eaten: Count,
  playedMs: v.pipe(v.number(), v.finite(), v.minValue(0)),
});
export type Save = v.InferOutput<typeof SaveSchema>;

export const SAVE: RedoneKind<Save> = {
  name: SAVE_SUMMARY.name,
  version: SAVE_SUMMARY.version,
  schema: SaveSchema,
  idOf: (save) => save.slot,
  redo: (records, waiting, { slot }) => (waiting ? putSave(records, waiting) : clearSlot(records, slot)),
};

export interface Result extends Save {
  /** Null for a game that enters no table. */
  readonly table: ScoreTable | null;
  readonly name: string;
  readonly won: boolean;
  /** For a built-in level that is a game of its own, or a day's puzzle, once it is won. */
  readonly stars?: number;
  /** For a game for several. */
  readonly standings?: Standings;
  /** What it is compared with other runs by. */
  readonly reached?: RunResult;
}

export interface Placing {
  readonly scoreId: string | null;
  /** From 1. */
  readonly rank: number | null;
  /** The top of the table before this game; null if it was empty. */
  readonly previousBest: number | null;
  /** For a result with stars: its level's best before this game. */
  readonly levelBest?: RunResultFields;
}

/** The right to play a slot's game. Once it is lost or released, `write` and `finish` change nothing. */
export interface Claim {
  write(save: Save): Promise<void>;
  /** The claim lasts beyond this, for the next game. */
  finish(result: Result): Promise<Placing>;
  release(): Promise<void>;
}

const UNPLACED: Placing = { scoreId: null, rank: null, previousBest: null };

/** The ids of the games that the player has given up in this tab. */
const discarded = new Set<string>();

const queuePrefix = (slot: string): string => `~${slot}~`;

/** The game waits, and has its place again whenever that is empty. */
export function queueSave(records: Records, save: Save): void {
  records.put(SAVE, { ...save, slot: queuePrefix(save.slot) + save.id });
}

async function isOver(records: Records, { id }: Save): Promise<boolean> {
  return discarded.has(id) || Boolean(await records.get(FINISHED, id));
}

/** A game that is in the slot and not over was out of reach when this one began. It waits behind this one. */
async function putSave(records: Records, save: Save): Promise<void> {
  const [hasEnded, stored] = await Promise.all([isOver(records, save), records.get(SAVE, save.slot)]);
  if (hasEnded) return;
  if (stored?.id === save.id) {
    if (stored.playedMs > save.playedMs) return;
  } else if (stored && !(await isOver(records, stored))) {
    queueSave(records, stored);
    reportRecord('kept', SAVE.name);
  }
  records.put(SAVE, save);
}

/** Gives an empty slot to a game that waits behind it. */
async function refillSlot(records: Records, slot: string): Promise<Save | null> {
  for (const save of await records.list(SAVE, queuePrefix(slot))) {
    if (!save.slot.startsWith(queuePrefix(slot))) break;
    records.delete(SAVE, save.slot);
    if (await isOver(records, save)) continue;
    records.put(SAVE, { ...save, slot });
    return { ...save, slot };
  }
  return null;
}

/** Removes the slot's game only if it is over. */
async function clearSlot(records: Records, slot: string): Promise<void> {
  const stored = await records.get(SAVE, slot);
  if (stored && !(await isOver(records, stored))) return;
  records.delete(SAVE, slot);
  await refillSlot(records, slot);
}

export function loadSave(slot: string): Promise<Save | null> {
  return transact(async (records) => (await records.get(SAVE, slot)) ?? refillSlot(records, slot));
}

export function discardSave({ slot, id }: Pick<Save, 'slot' | 'id'>): Promise<void> {
  discarded.add(id);
  return transact((records) => clearSlot(records, slot));
}

/** For a saved game that no longer plays. The player is told. */
export function quarantineSave(slot: string): Promise<void> {
  return transact((records) => records.quarantine(SAVE, slot));
}

async function finishGame(records: Records, result: Result, date: number): Promise<Placing> {
  const { id, slot, recording, level, marks, table, name, won, eaten } = result;
  const { score, steps } = recording;
  const { game } = recording.setup;
  const isScored = await records.get(FINISHED, id);
  const playedMs = Math.round(result.playedMs);
  if (!isScored) records.put(FINISHED, { id, game, date, score, won, eaten, steps, playedMs });
  await clearSlot(records, slot);
  if (isScored) return UNPLACED;

  const { standings, rival, reached = { score, steps } } = result;
  const replay = { ...recording, assist: marks.assist };
  if (rival) await countTry(records, rival, { recording: replay, result: reached }, result.ghost);
  if (standings) await keepMatches(records, [{ id, date, standings, recording: replay }]);
  if (marks.daily !== null) {
    const zone = 0 - new Date(date).getTimezoneOffset();
    await keepBetter(records, DAILY, { date: marks.daily, score, assist: marks.assist, zone });
    await countDailyTry(records, marks.daily, id, replay);
  }
  if (result.stars) {
    const run = { stars: result.stars, score, steps, assist: marks.assist, recording };
    const { puzzleDate } = recording.setup;
    const levelBest = puzzleDate
      ? (await keepPuzzleRun(records, puzzleRunOf(puzzleDate, run, date))).before
      : await keepLevelRun(records, { game, level, ...run });
    return { ...UNPLACED, levelBest };
  }
  if (!table || score === 0) return UNPLACED;

  const others = await readTable(records, game, table.key);
  const rank = await enterScore(
    records,
    others,
    { id, game, table, score, level, name, date, marks },
    recording,
  );
  return { scoreId: rank === null ? null : id, rank, previousBest: others[0]?.score ?? null };
}

/** For a game that has no slot, as in a room. */
export function finishUnsaved(result: Result): Promise<Placing> {
  askToPersist();
  const date = Date.now();
  return transact((records) => finishGame(records, result, date));
}

/**
 * Takes the slot from whichever tab has it; load its save only afterwards. `onLost` is called once if another
 * tab takes it in turn, and a `write` made during that call is still in time.
 */
export async function claimSlot(slot: string, onLost: (loss: Loss) => void): Promise<Claim> {
  const ownership = await takeOwnership(slot, onLost);
  return {
    write(save) {
      // A puzzle that was undone to its start may be played on.
      discarded.delete(save.id);
      return ownership.transact(undefined, (records) => putSave(records, { ...save, slot }));
    },
    finish(result) {
      askToPersist();
      const date = Date.now();
      return ownership.transact(UNPLACED, (records) => finishGame(records, { ...result, slot }, date));
    },
    release: ownership.release,
  };
}

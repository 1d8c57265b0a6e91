// What a tab was still writing when it was reloaded, so that a reload neither loses a step nor undoes an ending.

import * as v from 'valibot';
import { RunResultSchema } from '../engine/run-result';
import { StandingsSchema } from './matches';
import { claimSlot, type Result, SAVE, type Save } from './saves';
import { renameScore, TableSchema } from './scores';
import { readTabNote, type TabNote, writeTabNote } from './tab-notes';

const OutcomeSchema = v.object({
  table: v.nullable(TableSchema),
  name: v.string(),
  won: v.boolean(),
  stars: v.optional(v.number()),
  standings: v.optional(StandingsSchema),
  reached: v.optional(RunResultSchema),
});

function read<T>(name: TabNote, schema: v.GenericSchema<unknown, T>): T | null {
  const parsed = v.safeParse(v.object({ version: v.literal(SAVE.version), data: schema }), readTabNote(name));
  return parsed.success ? parsed.output.data : null;
}

export function noteSave(save: Save): void {
  writeTabNote('save', { version: SAVE.version, data: save });
}

/** The stored game, or the same game a few steps on if this tab got that far. */
export function withLastSteps(stored: Save): Save {
  const noted = read('save', SAVE.schema);
  const { inputs, steps } = stored.recording;
  // An undo shortens a game, but only ever adds to the time played.
  if (noted?.id !== stored.id || noted.playedMs < stored.playedMs) return stored;
  const carriesOn = noted.recording.steps > steps && noted.recording.inputs.startsWith(inputs);
  const hasUndone = noted.playedMs > stored.playedMs && inputs.startsWith(noted.recording.inputs);
  return carriesOn || hasUndone ? noted : stored;
}

let unwritten = 0;

/** Keeps a note of the result for as long as it is being written. */
export async function whileWriting<T>(result: Result, writing: Promise<T>): Promise<T> {
  unwritten++;
  writeTabNote('result', { version: SAVE.version, data: result });
  const outcome = await writing;
  if (--unwritten === 0) writeTabNote('result', null);
  return outcome;
}

/** Enters the result that was being written. A game is scored once however often this runs. */
export async function finishWriting(): Promise<void> {
  const [save, outcome] = [read('result', SAVE.schema), read('result', OutcomeSchema)];
  if (save && outcome) {
    const claim = await claimSlot(save.slot, () => {});
    await claim.finish({ ...save, ...outcome });
    await claim.release();
    await renameScore(save.id, outcome.name);
  }
  writeTabNote('result', null);
}

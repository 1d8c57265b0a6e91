import * as v from 'valibot';
import { message } from '../engine/message';
import {
  checkFileSize,
  type FileFormat,
  newerFileError,
  parsePart,
  readJsonFile,
  writeJsonFile,
} from '../formats/json-file';
import { BEST_SPLITS } from './best-splits';
import { categoryOf } from './category';
import { DAILY_TARGETS } from './daily-targets';
import { DAY_ROW, OWN_DAY } from './day-runs';
import { FRIEND_RUNS, SENT_RUN } from './friend-runs';
import { FRIEND } from './friends';
import { IDENTITY } from './identity';
import type { Kind } from './kind';
import { LEVEL_RUN } from './level-runs';
import { REPLACED } from './levels';
import { LEVEL, PACK } from './library';
import { MATCH } from './matches';
import { BEST, DAILY } from './overview';
import { OWN_LEVEL_RUN } from './own-level-runs';
import { PRESET } from './presets';
import { FINISHED, MEDAL } from './progress';
import { PUZZLE_RUN } from './puzzle-runs';
import { SAVE } from './saves';
import { REPLAY, SCORE } from './scores';
import { SETTING } from './settings';

export const BACKUP_FILE: FileFormat = { noun: 'backup', version: 3, maxMebibytes: 64 };

/** Friends and runs, which a backup merges by each kind's own `merge`. */
export const SELF_MERGING: readonly Kind<unknown>[] = [
  IDENTITY,
  FRIEND,
  FRIEND_RUNS,
  SENT_RUN,
  DAY_ROW,
  OWN_DAY,
  OWN_LEVEL_RUN,
  BEST_SPLITS,
];

/** Adding a kind raises the file's version. */
export const BACKED_UP: readonly Kind<unknown>[] = [
  SETTING,
  SAVE,
  SCORE,
  REPLAY,
  BEST,
  LEVEL_RUN,
  FINISHED,
  MEDAL,
  DAILY,
  DAILY_TARGETS,
  LEVEL,
  PACK,
  REPLACED,
  PRESET,
  MATCH,
  ...SELF_MERGING,
  PUZZLE_RUN,
];

/** Checked records, by kind. */
export type Backup = ReadonlyMap<Kind<unknown>, readonly unknown[]>;

export function recordsIn<T>(backup: Backup, kind: Kind<T>): readonly T[] {
  return (backup.get(kind) ?? []) as T[];
}

const FileSchema = v.object({
  kinds: v.array(
    v.object({
      name: v.picklist(BACKED_UP.map(({ name }) => name)),
      version: v.number(),
      records: v.array(v.unknown()),
    }),
  ),
});

/** `aside` holds the damaged records, for rescue by hand. They are never read back. */
export function writeBackup(backup: Backup, aside: readonly unknown[]): string {
  const kinds = Array.from(backup, ([{ name, version }, records]) => ({ name, version, records }));
  const text = writeJsonFile(BACKUP_FILE, { created: new Date().toISOString(), kinds, aside });
  checkFileSize(BACKUP_FILE, new Blob([text]).size);
  return text;
}

/** Throws an `InputError` unless every record in it is sound. */
export function readBackup(text: string): Backup {
  const backup = new Map<Kind<unknown>, unknown[]>();
  for (const { name, version, records } of readJsonFile(BACKUP_FILE, FileSchema, text).kinds) {
    const kind = BACKED_UP.find((known) => known.name === name) as Kind<unknown>;
    if (version > kind.version) throw newerFileError(BACKUP_FILE);
    const part = message(`app.data.${categoryOf(name)}`);
    const sound = records.map((data, index) =>
      parsePart(BACKUP_FILE, kind.schema, data, { part, name: `${name} ${index + 1}` }),
    );
    const byId = new Map([...recordsIn(backup, kind), ...sound].map((data) => [kind.idOf(data), data]));
    backup.set(kind, [...byId.values()]);
  }
  return backup;
}

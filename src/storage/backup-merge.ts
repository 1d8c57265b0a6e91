import { shortName } from '../engine/names';
import { type Choices, type Conflict, ConflictMerger, isSame } from './backup-conflicts';
import { type Backup, recordsIn } from './backup-file';
import { mergeFriendsAndRuns } from './backup-friends';
import { DAILY_TARGETS } from './daily-targets';
import type { Kind } from './kind';
import { isBetterRun, LEVEL_RUN } from './level-runs';
import { REPLACED } from './levels';
import { LEVEL, PACK } from './library';
import { keepMatches, MATCH } from './matches';
import { BEST, DAILY, isBetter } from './overview';
import { PRESET } from './presets';
import { FINISHED, MEDAL } from './progress';
import { keepPuzzleRun, PUZZLE_RUN } from './puzzle-runs';
import type { Records } from './records';
import { SAVE } from './saves';
import { byRank, dropScore, REPLAY, SCORE, type Score, TABLE_SIZE } from './scores';
import { SETTING } from './settings';

/** How many of each thing a backup adds, and what else comes of it. */
export interface Merge {
  readonly added: Readonly<
    Record<
      | 'scores'
      | 'saves'
      | 'levelBests'
      | 'levels'
      | 'packs'
      | 'replaced'
      | 'presets'
      | 'friends'
      | 'runs'
      | 'medals'
      | 'days'
      | 'games'
      | 'matches'
      | 'settings',
      number
    >
  >;
  /** Scores here that better ones push out of their top ten. */
  readonly outranked: number;
  /** Games saved here that the backup has seen played to their end. */
  readonly finishedSaves: number;
  /** What the backup has in vain: scores outside their top ten, saves of games that have ended, and matches no longer recent. */
  readonly skipped: Readonly<Record<'scores' | 'saves' | 'matches', number>>;
  readonly conflicts: readonly Conflict[];
}

async function byId<T>(records: Records, kind: Kind<T>): Promise<Map<string, T>> {
  return new Map((await records.list(kind)).map((data) => [kind.idOf(data), data]));
}

/** Adds what is missing, and replaces only what `beats` the one that is here. */
async function add<T>(
  records: Records,
  kind: Kind<T>,
  incoming: readonly T[],
  beats: (theirs: T, ours: T) => boolean = () => false,
): Promise<number> {
  const here = await byId(records, kind);
  let added = 0;
  for (const theirs of incoming) {
    const ours = here.get(kind.idOf(theirs));
    if (ours === undefined || beats(theirs, ours)) {
      records.put(kind, theirs);
      added++;
    }
  }
  return added;
}

/** For the player's own work: where two differ both are kept, the backup's as the first `copy` whose id is free. */
async function addBeside<T>(
  records: Records,
  kind: Kind<T>,
  incoming: readonly T[],
  contentOf: (data: T) => unknown,
  copy: (data: T, number: number) => T,
): Promise<number> {
  const here = await byId(records, kind);
  let added = 0;
  for (const theirs of incoming) {
    for (let number = 1; ; number++) {
      const candidate = number === 1 ? theirs : copy(theirs, number);
      const ours = here.get(kind.idOf(candidate));
      if (ours !== undefined && !isSame(contentOf(ours), contentOf(theirs))) continue;
      if (ours === undefined) {
        records.put(kind, candidate);
        here.set(kind.idOf(candidate), candidate);
        added++;
      }
      break;
    }
  }
  return added;
}

async function mergeScores(
  records: Records,
  backup: Backup,
): Promise<Record<'added' | 'outranked' | 'skipped', number>> {
  const here = await byId(records, SCORE);
  const replays = new Map(recordsIn(backup, REPLAY).map((replay) => [replay.id, replay]));
  const all: Score[] = [...here.values(), ...recordsIn(backup, SCORE).filter(({ id }) => !here.has(id))];
  const sizes = new Map<string, number>();
  const count = { added: 0, outranked: 0, skipped: 0 };
  for (const score of all.sort(byRank)) {
    const table = `${score.game}/${score.table.key}`;
    const rank = (sizes.get(table) ?? 0) + 1;
    sizes.set(table, rank);
    if (here.has(score.id) && rank > TABLE_SIZE) {
      dropScore(records, score.id);
      count.outranked++;
    } else if (!here.has(score.id) && rank <= TABLE_SIZE) {
      records.put(SCORE, score);
      const replay = replays.get(score.id);
      if (replay) records.put(REPLAY, replay);
      count.added++;
    } else if (!here.has(score.id)) count.skipped++;
  }
  return count;
}

/** Merging the same backup again changes nothing. */
export async function mergeBackup(records: Records, backup: Backup, choices: Choices): Promise<Merge> {
  const theirs = <T>(kind: Kind<T>): readonly T[] => recordsIn(backup, kind);
  const numbered = <T extends { id: string }>(data: T, number: number): T => ({
    ...data,
    id: `${data.id}-${number}`,
  });

  const ended = await byId(records, FINISHED);
  const games = theirs(FINISHED).filter(({ id }) => !ended.has(id));
  for (const game of games) records.put(FINISHED, game);
  const finished = new Set([...ended.keys(), ...games.map(({ id }) => id)]);
  const finishedSaves = (await records.list(SAVE)).filter(({ id }) => finished.has(id));
  for (const { slot } of finishedSaves) records.delete(SAVE, slot);
  const unfinished = theirs(SAVE).filter(({ id }) => !finished.has(id));
  const merger = new ConflictMerger(records, choices);
  const scores = await mergeScores(records, backup);
  const matches = await keepMatches(records, theirs(MATCH));
  await add(records, BEST, theirs(BEST), isBetter);
  await add(records, DAILY_TARGETS, theirs(DAILY_TARGETS));
  let puzzleDays = 0;
  for (const run of theirs(PUZZLE_RUN)) puzzleDays += Number((await keepPuzzleRun(records, run)).isNews);

  return {
    added: {
      scores: scores.added,
      saves: await merger.saves(unfinished),
      levelBests: await add(records, LEVEL_RUN, theirs(LEVEL_RUN), isBetterRun),
      levels: await addBeside(records, LEVEL, theirs(LEVEL), ({ level }) => level, numbered),
      packs: await addBeside(records, PACK, theirs(PACK), ({ name, levels }) => [name, levels], numbered),
      replaced: await merger.loadedLevels(theirs(REPLACED)),
      presets: await addBeside(
        records,
        PRESET,
        // A preset's name is part of its key, so it is cut here and not as it is read.
        theirs(PRESET).map((preset) => ({ ...preset, name: shortName(preset.name) })),
        ({ options }) => options,
        (preset, number) => ({ ...preset, name: `${preset.name} (${number})` }),
      ),
      ...(await mergeFriendsAndRuns(records, backup)),
      medals: await add(records, MEDAL, theirs(MEDAL)),
      days: puzzleDays + (await add(records, DAILY, theirs(DAILY), isBetter)),
      games: games.length,
      matches: matches.added,
      settings: await merger.settings(theirs(SETTING)),
    },
    outranked: scores.outranked,
    finishedSaves: finishedSaves.length,
    skipped: {
      scores: scores.skipped,
      saves: theirs(SAVE).length - unfinished.length,
      matches: matches.skipped,
    },
    conflicts: [...merger.conflicts.values()],
  };
}

import { InputError } from '../../engine/input-error';
import { GAMES, loadGame } from '../../games';
import { saveFile } from '../../platform/save-file';
import { dayOf } from '../../play/daily';
import { exportBackup } from '../../storage/backup';
import { SCORE } from '../../storage/scores';
import { scoresAsCsv } from '../../storage/scores-csv';
import { transact } from '../../storage/transact';

function fileName(what: string, isComplete: boolean, extension: string): string {
  return `snake-garden-${what}-${dayOf(new Date()).date}${isComplete ? '' : '-incomplete'}.${extension}`;
}

/** Throws an `InputError` if the file lacks anything. */
export async function saveBackup(): Promise<void> {
  const { text, isEmpty, isComplete } = await exportBackup();
  if (isEmpty && !isComplete) throw new InputError('backup.unreadable');
  saveFile(fileName('backup', isComplete, 'json'), text, 'application/json');
  if (!isComplete) throw new InputError('backup.incomplete');
}

export async function saveScores(): Promise<void> {
  const [scores, isComplete] = await transact(
    async (records) => [await records.list(SCORE), records.isComplete] as const,
  );
  if (scores.length === 0) throw new InputError(isComplete ? 'backup.noScores' : 'backup.unreadable');
  const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));
  saveFile(fileName('scores', isComplete, 'csv'), scoresAsCsv(scores, games), 'text/csv');
  if (!isComplete) throw new InputError('backup.incomplete');
}

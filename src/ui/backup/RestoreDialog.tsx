import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { joinSentences } from '../../i18n/languages';
import { t } from '../../i18n/translate';
import type { Choices, Conflict } from '../../storage/backup-conflicts';
import type { Merge } from '../../storage/backup-merge';
import { Dialog } from '../components/Dialog';
import { ChoiceField } from '../components/form-controls';
import { additions, conflictName, notRestored } from './merge-words';

function helpFor(conflict: Conflict): string | undefined {
  if (conflict.kind !== 'save') return undefined;
  const [ours, theirs] = [conflict.ours.recording.score, conflict.theirs.recording.score];
  return joinSentences([
    t('backup.conflict.scores', { ours, theirs }),
    conflict.isRestored && t('backup.conflict.waits'),
  ]);
}

interface RestoreDialogProps {
  readonly merge: Merge;
  onAccept(choices: Choices): void;
  onClose(): void;
}

/** Shows what a backup will add, and lets the player choose wherever it and the device differ. */
export function RestoreDialog({ merge, onAccept, onClose }: RestoreDialogProps): JSX.Element {
  const [conflicts, setConflicts] = useState(merge.conflicts);
  const choose = (id: string, isRestored: boolean): void =>
    setConflicts(conflicts.map((conflict) => (conflict.id === id ? { ...conflict, isRestored } : conflict)));
  const accept = (): void =>
    onAccept(Object.fromEntries(conflicts.map(({ id, isRestored }) => [id, isRestored])));
  const added = additions(merge);
  const left = notRestored({ ...merge, conflicts });
  const footer = (
    <>
      <button type="button" class="button" onClick={onClose}>
        {t('app.cancel')}
      </button>
      <button type="button" class="button primary" autofocus onClick={accept}>
        {t('backup.add')}
      </button>
    </>
  );
  return (
    <Dialog title={t('backup.restoreTitle')} footer={footer} onClose={onClose}>
      {conflicts.length > 0 && <p>{t('backup.choose')}</p>}
      {conflicts.map((conflict) => (
        <ChoiceField
          key={conflict.id}
          label={conflictName(conflict)}
          help={helpFor(conflict)}
          choices={(['device', 'backup'] as const).map((value) => ({
            value,
            label: t(`backup.from.${value}`),
          }))}
          value={conflict.isRestored ? 'backup' : 'device'}
          onChange={(value) => choose(conflict.id, value === 'backup')}
        />
      ))}
      {added.length > 0 && (
        <>
          <p>{t('backup.willAdd')}</p>
          <ul>
            {added.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </>
      )}
      {merge.outranked > 0 && <p>{t('backup.outranked', { count: merge.outranked })}</p>}
      {merge.finishedSaves > 0 && <p>{t('backup.finishedSaves', { count: merge.finishedSaves })}</p>}
      {left && <p class="muted">{left}</p>}
    </Dialog>
  );
}

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Message, message } from '../../engine/message';
import { decode } from '../../formats/decode';
import { checkFileSize } from '../../formats/json-file';
import { joinSentences } from '../../i18n/languages';
import { t } from '../../i18n/translate';
import { warnOnLeaving } from '../../platform/leaving';
import { importBackup, previewBackup } from '../../storage/backup';
import type { Choices } from '../../storage/backup-conflicts';
import { BACKUP_FILE, type Backup, readBackup } from '../../storage/backup-file';
import type { Merge } from '../../storage/backup-merge';
import { FileButton, readBytes } from '../components/FileButton';
import { notify, withdraw } from '../components/notices';
import { messageOf } from '../components/refusals';
import { additions, notRestored } from './merge-words';
import { RestoreDialog } from './RestoreDialog';

/** The work goes on if the player moves to another screen. Without a `percent`, its length is not known yet. */
const work = signal<{ readonly step: 'reading' | 'restoring'; readonly percent?: number } | null>(null);

async function restore(backup: Backup, choices: Choices): Promise<void> {
  work.value = { step: 'restoring' };
  withdraw(message('backup.interrupted'));
  const stopWarning = warnOnLeaving();
  try {
    const merge = await importBackup(backup, choices, (share) => {
      const percent = Math.floor(share * 100);
      if (percent !== work.peek()?.percent) work.value = { step: 'restoring', percent };
    });
    const left = notRestored(merge);
    notify(joinSentences([t('backup.restored'), left]), { sticky: Boolean(left) });
  } catch (error) {
    notify(messageOf(error), { sticky: true });
  } finally {
    stopWarning();
    work.value = null;
  }
}

/** It stands in a `row`, and shows its progress and what is wrong with a file there. */
export function RestoreButton({ primary }: { primary?: boolean }): JSX.Element {
  const [fault, setFault] = useState<Message | null>(null);
  const [offer, setOffer] = useState<{ backup: Backup; merge: Merge } | null>(null);

  const preview = async (file: File): Promise<void> => {
    setFault(null);
    work.value = { step: 'reading' };
    try {
      checkFileSize(BACKUP_FILE, file.size);
      const backup = readBackup(decode(await readBytes(file)));
      const merge = await previewBackup(backup);
      if (additions(merge).length + merge.conflicts.length > 0) setOffer({ backup, merge });
      else notify(joinSentences([t('backup.nothingNew'), notRestored(merge)]));
    } catch (error) {
      setFault(messageOf(error));
    } finally {
      work.value = null;
    }
  };

  return (
    <>
      <FileButton label={t('backup.file')} primary={primary} isBusy={work.value !== null} onPick={preview}>
        {t('backup.restore')}
      </FileButton>
      {work.value && (
        <label class="row-note">
          <span role="status">{t(`backup.busy.${work.value.step}`)}</span>
          <progress max={100} value={work.value.percent} />
        </label>
      )}
      {fault && (
        <p class="error row-note" role="alert">
          {t(fault)}
        </p>
      )}
      {offer && (
        <RestoreDialog
          merge={offer.merge}
          onAccept={(choices) => {
            setOffer(null);
            void restore(offer.backup, choices);
          }}
          onClose={() => setOffer(null)}
        />
      )}
    </>
  );
}

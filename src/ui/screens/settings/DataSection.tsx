import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { InputError } from '../../../engine/input-error';
import type { Message } from '../../../engine/message';
import { t } from '../../../i18n/translate';
import { eraseEverything } from '../../../storage/backup';
import { BackUpButton } from '../../backup/BackUpButton';
import { saveScores } from '../../backup/downloads';
import { RestoreButton } from '../../backup/RestoreButton';
import { ask } from '../../components/ask';
import { notify } from '../../components/notices';
import { messageOf } from '../../components/refusals';

async function erase(): Promise<void> {
  const isSure = await ask(() => ({
    title: t('backup.eraseTitle'),
    text: t('backup.eraseText'),
    yes: t('backup.erase'),
  }));
  if (!isSure) return;
  if (await eraseEverything()) notify(t('backup.erased'));
  else throw new InputError('backup.erasedInPart');
}

export function DataSection(): JSX.Element {
  const titleId = useId();
  const [fault, setFault] = useState<Message | null>(null);

  const attempt = async (action: () => Promise<void>): Promise<void> => {
    setFault(null);
    await action().catch((error: unknown) => setFault(messageOf(error)));
  };

  return (
    <section class="card stack" aria-labelledby={titleId}>
      <h2 id={titleId}>{t('backup.title')}</h2>
      <p class="muted">{t('backup.intro')}</p>
      <div class="row">
        <BackUpButton label={t('backup.save')} />
        <RestoreButton />
        <button type="button" class="button" onClick={() => attempt(saveScores)}>
          {t('backup.exportCsv')}
        </button>
      </div>
      {fault && (
        <p class="error breakable" role="alert">
          {t(fault)}
        </p>
      )}
      <div class="row">
        <button type="button" class="button danger" onClick={() => attempt(erase)}>
          {t('backup.erase')}
        </button>
      </div>
    </section>
  );
}

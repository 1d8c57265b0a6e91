import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n/translate';
import { hasProgress, PROGRESS_KINDS } from '../../../storage/fragile';
import { Icon } from '../../components/Icon';
import { useLoaded } from '../../components/use-loaded';
import { useStored } from '../../components/use-stored';

/** An iPhone's installed app begins empty, whatever was played in the browser. */
export function RestoreOffer(): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);
  const isEmpty = useStored(PROGRESS_KINDS, async () => !(await hasProgress()));
  // It knows every kind of record, so it comes with the menus.
  const code = useLoaded(
    async () => isEmpty && import('../../backup/RestoreButton').catch(() => null),
    [isEmpty],
  );
  if (!isEmpty || !code || isDismissed) return null;
  return (
    <div class="card restore-offer">
      <p>{t('home.restoreOffer')}</p>
      <button
        type="button"
        class="button round quiet"
        aria-label={t('app.dismiss')}
        onClick={() => setDismissed(true)}
      >
        <Icon name="close" />
      </button>
      <div class="row">
        <code.RestoreButton primary />
      </div>
    </div>
  );
}

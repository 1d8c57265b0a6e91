import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n/translate';
import { installOffer, promptInstall } from '../../../platform/install';
import { hasProgress } from '../../../storage/fragile';
import { BackUpButton } from '../../backup/BackUpButton';
import { Dialog } from '../../components/Dialog';
import { Icon } from '../../components/Icon';
import { useLoaded } from '../../components/use-loaded';

/** The installed app has storage of its own, so whatever has been played goes over in a backup. */
function IosSteps({ onClose }: { onClose(): void }): JSX.Element | null {
  const needsBackup = useLoaded(hasProgress, []);
  if (needsBackup === undefined) return null;
  return (
    <Dialog title={t('home.install.title')} onClose={onClose}>
      <ol class="steps">
        {needsBackup && (
          <li>
            {t('home.install.backUp')}
            <div class="row">
              <BackUpButton />
            </div>
          </li>
        )}
        <li>
          <Icon name="share" /> {t('home.install.share')}
        </li>
        <li>{t('home.install.add')}</li>
        <li>{t('home.install.open')}</li>
        {needsBackup && <li>{t('home.install.restore', { button: t('backup.restore') })}</li>}
      </ol>
    </Dialog>
  );
}

export function InstallButton(): JSX.Element | null {
  const offer = installOffer.value;
  const [showsSteps, setShowsSteps] = useState(false);
  if (offer === 'none') return null;
  return (
    <>
      <button
        type="button"
        class="button install"
        onClick={() => (offer === 'ios' ? setShowsSteps(true) : promptInstall())}
      >
        <Icon name="install" />
        <span>{t('home.install.button')}</span>
      </button>
      {showsSteps && <IosSteps onClose={() => setShowsSteps(false)} />}
    </>
  );
}

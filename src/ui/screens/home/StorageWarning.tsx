import type { JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { installOffer } from '../../../platform/install';
import { Icon } from '../../components/Icon';
import { tellIfRefused } from '../../components/refusals';
import { saveBackup } from '../settings/data/downloads';
import { InstallButton } from './InstallButton';

export function StorageWarning({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <div class="card storage-warning" role="status">
      <p>{t(installOffer.value === 'none' ? 'home.fragile' : 'home.fragileInTab')}</p>
      <button type="button" class="button round quiet" aria-label={t('app.dismiss')} onClick={onClose}>
        <Icon name="close" />
      </button>
      <div class="row">
        <button type="button" class="button primary" onClick={() => tellIfRefused(saveBackup)}>
          {t('home.backUp')}
        </button>
        <InstallButton />
      </div>
    </div>
  );
}

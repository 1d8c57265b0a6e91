import type { JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { installOffer } from '../../../platform/install';
import { BackUpButton } from '../../backup/BackUpButton';
import { Icon } from '../../components/Icon';
import { InstallButton } from './InstallButton';

export function StorageWarning({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <div class="card storage-warning" role="status">
      <p>{t(installOffer.value === 'none' ? 'home.fragile' : 'home.fragileInTab')}</p>
      <button type="button" class="button round quiet" aria-label={t('app.dismiss')} onClick={onClose}>
        <Icon name="close" />
      </button>
      <div class="row">
        <BackUpButton />
        <InstallButton />
      </div>
    </div>
  );
}

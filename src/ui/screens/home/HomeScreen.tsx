import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import logo from '../../../../assets/icon.svg';
import { t } from '../../../i18n/translate';
import { isInstalled } from '../../../platform/install';
import { takeWarning } from '../../../storage/fragile';
import { Icon } from '../../components/Icon';
import { useScreenTitle } from '../../components/Page';
import { useLoaded } from '../../components/use-loaded';
import { FriendsLink } from './FriendsLink';
import { GameList } from './GameList';
import { InstallButton } from './InstallButton';
import { RestoreOffer } from './RestoreOffer';
import { StorageWarning } from './StorageWarning';
import './home.css';

const LINKS = [
  ['room', 'friends'],
  ['gentle', 'heart'],
  ['wardrobe', 'hat'],
  ['scores', 'trophy'],
  ['editor', 'pencil'],
  ['open', 'link'],
  ['settings', 'sliders'],
  ['about', 'info'],
] as const;

export function HomeScreen(): JSX.Element {
  const heading = useScreenTitle('');
  const [isDismissed, setDismissed] = useState(false);
  const warns = useLoaded(takeWarning, []) && !isDismissed;

  return (
    <main class="page home">
      <header>
        <img src={logo} alt="" width={44} height={44} />
        <h1 ref={heading} tabIndex={-1} translate={false}>
          {t('app.name')}
        </h1>
        {!warns && <InstallButton />}
      </header>
      {warns && <StorageWarning onClose={() => setDismissed(true)} />}
      {isInstalled() && <RestoreOffer />}
      <GameList />
      <nav aria-label={t('home.more')}>
        <FriendsLink />
        {LINKS.map(([screen, icon]) => (
          <a key={screen} class="button" href={`#/${screen}`}>
            <Icon name={icon} />
            {t(`home.${screen}`)}
          </a>
        ))}
      </nav>
    </main>
  );
}

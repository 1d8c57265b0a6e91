import type { JSX } from 'preact';
import logo from '../../../../assets/icon.svg';
import { t } from '../../../i18n/translate';
import { isInstalled } from '../../../platform/install';
import { FRIEND, listFriends, turnOf } from '../../../storage/friends';
import { Icon } from '../../components/Icon';
import { useScreenTitle } from '../../components/Page';
import { useStored } from '../../components/use-stored';
import { GameList } from './GameList';
import { InstallButton } from './InstallButton';
import { RestoreOffer } from './RestoreOffer';
import { useStorageWarning } from './use-storage-warning';
import './home.css';

const LINKS = [
  ['friends', 'friends'],
  ['wardrobe', 'hat'],
  ['scores', 'trophy'],
  ['editor', 'pencil'],
] as const;

export function HomeScreen(): JSX.Element {
  const heading = useScreenTitle('');
  const isMyTurn = useStored([FRIEND.name], listFriends)?.some((friend) => turnOf(friend) === 'mine');
  useStorageWarning();

  return (
    <main class="page home">
      <header>
        <img src={logo} alt="" width={44} height={44} />
        <h1 ref={heading} tabIndex={-1} translate={false}>
          {t('app.name')}
        </h1>
        <InstallButton />
        <a class="button round" href="#/settings" aria-label={t('home.settings')} title={t('home.settings')}>
          <Icon name="sliders" />
        </a>
      </header>
      <GameList />
      <nav aria-label={t('home.more')}>
        {LINKS.map(([screen, icon]) => (
          <a key={screen} class="button" href={`#/${screen}`}>
            <Icon name={icon} />
            {t(`home.${screen}`)}{' '}
            {screen === 'friends' && isMyTurn && <span class="chip gold">{t('friends.myTurn')}</span>}
          </a>
        ))}
      </nav>
      {isInstalled() && <RestoreOffer />}
    </main>
  );
}

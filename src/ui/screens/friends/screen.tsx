import type { JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { FRIEND, listFriends, MOST_FRIENDS, turnOf } from '../../../storage/friends';
import { ownOutfit } from '../../../storage/identity';
import { Avatar } from '../../components/Avatar';
import { Icon } from '../../components/Icon';
import { Page } from '../../components/Page';
import { Signature } from '../../components/ShareDialog';
import { useStored } from '../../components/use-stored';
import { navigate } from '../../routes';
import { FriendCard } from './FriendCard';
import './friends.css';

/** Two snakes that might be friends. */
const STRANGERS = [
  { id: 'left', outfit: { hat: 'party', pattern: 'candy' } },
  { id: 'right', outfit: { hat: 'straw', pattern: 'tiger' } },
];

function NobodyYet(): JSX.Element {
  return (
    <section class="card stack no-friends">
      <div>
        <Avatar player={STRANGERS[0]} />
        <Avatar player={{ outfit: ownOutfit() }} />
        <Avatar player={STRANGERS[1]} />
      </div>
      <p>{t('friends.empty')}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={() => navigate('#/')}>
          <Icon name="play" />
          {t('friends.pickGame')}
        </button>
        <button type="button" class="button" onClick={() => navigate('#/open')}>
          <Icon name="link" />
          {t('home.open')}
        </button>
      </div>
    </section>
  );
}

/** Those who wait for the player come first. */
export default function FriendsScreen(): JSX.Element {
  const friends = useStored([FRIEND.name], listFriends)?.toSorted(
    (a, b) => Number(turnOf(b) === 'mine') - Number(turnOf(a) === 'mine'),
  );
  return (
    <Page title={t('home.friends')}>
      {friends?.length === 0 && <NobodyYet />}
      {friends && friends.length > 0 && (
        <ul class="friends">
          {friends.map((friend) => (
            <FriendCard key={friend.id} friend={friend} />
          ))}
        </ul>
      )}
      {friends && (
        <section class="card stack">
          <Signature />
          <small class="muted">{t('friends.limit', { most: MOST_FRIENDS })}</small>
        </section>
      )}
    </Page>
  );
}

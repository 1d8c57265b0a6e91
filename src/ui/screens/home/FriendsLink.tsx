import type { JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { FRIEND, listFriends, turnOf } from '../../../storage/friends';
import { Icon } from '../../components/Icon';
import { useStored } from '../../components/use-stored';

/** The way to Friends, which says so when one of them waits for the player. */
export function FriendsLink(): JSX.Element {
  const isMyTurn = useStored([FRIEND.name], listFriends)?.some((friend) => turnOf(friend) === 'mine');
  return (
    <a class="button friends-link" href="#/friends">
      <Icon name="friends" />
      {t('home.friends')} {isMyTurn && <span class="chip gold">{t('friends.myTurn')}</span>}
    </a>
  );
}

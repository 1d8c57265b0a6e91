import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName, MAX_NAME_LENGTH } from '../../../engine/names';
import { t } from '../../../i18n/translate';
import { type Friend, renameFriend } from '../../../storage/friends';
import { forgetFriend } from '../../../storage/rivalry';
import { friendName } from '../../challenge/words';
import { Dialog } from '../../components/Dialog';
import { TextField } from '../../components/form-controls';
import { notifyWithUndo } from '../../components/notices';

/** Renames a friend, or forgets them. An empty name goes back to their own. */
export function RenameDialog({ friend, onClose }: { friend: Friend; onClose(): void }): JSX.Element {
  const [typed, setTyped] = useState(friend.nickname?.name || friend.name);
  const name = friendName(friend);
  const rename = (): void => {
    const nickname = cleanName(typed);
    void renameFriend(friend.id, nickname === friend.name ? '' : nickname);
    onClose();
  };
  const forget = async (): Promise<void> => {
    onClose();
    notifyWithUndo(t('friends.forgotten', { name }), await forgetFriend(friend.id));
  };
  const footer = (
    <>
      <button type="button" class="button danger" onClick={forget}>
        {t('friends.forget')}
      </button>
      <button type="button" class="button primary" onClick={rename}>
        {t('friends.rename')}
      </button>
    </>
  );
  return (
    <Dialog title={name} footer={footer} onClose={onClose}>
      <TextField
        label={t('match.name')}
        maxLength={MAX_NAME_LENGTH}
        value={typed}
        onChange={setTyped}
        onEnter={rename}
      />
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { formatRoomCode } from '../../../net/room-code';
import type { RoomSession } from '../../../play/room-session';
import { Page } from '../../components/Page';
import { Face } from '../../game-view/match/Face';
import { leaveRoom } from './leave-room';

/** A guest who is not in the room: looking for it, waiting to be let in, or told why not. */
export function Doorstep({ stay, onAgain }: { stay: RoomSession; onAgain(): void }): JSX.Element {
  void stay.revision.value;
  const { problem, isConnected } = stay.room;
  return (
    <Page title={t('home.room')}>
      <section class={problem ? 'card stack doorstep' : 'card stack doorstep waits'}>
        <Face look={stay.peopleHere[0].look} wearer="owner" />
        <bdi class="room-code">{formatRoomCode(stay.code)}</bdi>
        {problem ? (
          <p key="problem" role="alert">
            {t(`room.problem.${problem}`)}
          </p>
        ) : (
          <p role="status">{t(isConnected ? 'room.knocked' : 'room.searching')}</p>
        )}
        <div class="row">
          {problem && problem !== 'closed' && (
            <button type="button" class="button primary" onClick={onAgain}>
              {t('app.tryAgain')}
            </button>
          )}
          <button type="button" class="button" onClick={() => leaveRoom(stay)}>
            {t(problem ? 'room.another' : 'app.cancel')}
          </button>
        </div>
      </section>
    </Page>
  );
}

import type { JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { formatRoomCode } from '../../../net/room-code';
import type { RoomSession } from '../../../play/room-session';
import { Icon } from '../../components/Icon';
import { Page } from '../../components/Page';
import { QrCode } from '../../components/QrCode';
import { tellIfRefused } from '../../components/refusals';
import { shareLink } from '../../components/share-link';
import { useWakeLock } from '../../game-view/use-loop';
import { absoluteLink } from '../../routes';
import { GameChoice, GamePlan } from './GameChoice';
import { Knocks } from './Knocks';
import { leaveRoom } from './leave-room';
import { Members } from './Members';
import { nameOf } from './names';
import { troubleOf } from './trouble';

function RoomLink({ code }: { code: string }): JSX.Element {
  const url = absoluteLink(`#/room/${code}`);
  const share = (): void => shareLink({ title: t('home.room'), text: t('room.shareText'), url });
  return (
    <section class="card room-link">
      <QrCode link={url} />
      <p>
        <small class="muted">{t('room.code')}</small>
        <bdi class="room-code">{formatRoomCode(code)}</bdi>
      </p>
      <button type="button" class="button" onClick={share}>
        <Icon name="share" />
        {t('play.share')}
      </button>
      <input
        class="input"
        aria-label={t('room.link')}
        readOnly
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
    </section>
  );
}

function whyNoStart({ host }: RoomSession): string {
  if (!host) return t('room.hostStarts');
  const [own, ...guests] = host.state.members;
  const names = guests
    .flatMap(({ people }) => people)
    .map((person, index) => nameOf(person, own.people.length + index));
  return names.length > 0 ? t('room.waitingFor', { names: { and: names } }) : t('room.needsMore');
}

/** A room between its matches. */
export function RoomLobby({ stay }: { stay: RoomSession }): JSX.Element {
  void stay.revision.value;
  // A phone that goes to sleep drops out of the room.
  useWakeLock(true);
  const { host } = stay;
  const trouble = troubleOf(stay);
  const canStart = host !== null && stay.canStart;
  const leave = (
    <button type="button" class="button" aria-label={t('room.leave')} onClick={() => leaveRoom(stay)}>
      {t('match.leave')}
    </button>
  );
  return (
    <Page title={t('room.title')} actions={leave}>
      <div class="room-lobby">
        <div class="stack">
          <RoomLink code={stay.code} />
          <Members stay={stay} />
        </div>
        {host ? <GameChoice stay={stay} /> : <GamePlan stay={stay} />}
      </div>
      <footer class="room-footer">
        {trouble && (
          <p class="error" role="alert">
            {trouble}
          </p>
        )}
        <Knocks stay={stay} />
        {!trouble && !canStart && !host?.knocking.length && <p class="muted">{whyNoStart(stay)}</p>}
        {host && (
          <button
            type="button"
            class="button primary large"
            disabled={!canStart}
            onClick={() => tellIfRefused(() => stay.start())}
          >
            <Icon name="play" />
            {t('play.start')}
          </button>
        )}
      </footer>
    </Page>
  );
}

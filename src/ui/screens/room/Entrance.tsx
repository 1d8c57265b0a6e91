import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Message } from '../../../engine/message';
import { GAMES } from '../../../games';
import { t } from '../../../i18n/translate';
import { formatRoomCode, makeRoomCode, parseRoomCode } from '../../../net/room-code';
import { serversOf } from '../../../platform/network-settings';
import { firstChoice } from '../../../play/room-choice';
import { type RoomNote, readRoomNote } from '../../../play/room-note';
import { personHere } from '../../../play/room-people';
import type { RoomKit } from '../../../play/room-session';
import { Icon } from '../../components/Icon';
import { Page } from '../../components/Page';
import { navigate } from '../../routes';
import { PersonForm } from './PersonForm';

interface EntranceProps {
  readonly kit: RoomKit;
  onEnter(note: RoomNote): void;
}

function noteFor(code: string): RoomNote {
  const kept = readRoomNote();
  return kept?.code === code ? kept : { code, people: [personHere(0)], token: crypto.randomUUID() };
}

function Privacy({ kit }: { kit: RoomKit }): JSX.Element {
  const servers = { and: serversOf(kit.network, location.hostname) };
  return <p class="muted small-print">{t('room.privacy', { servers })}</p>;
}

function CodeForm({ typed, onEnter }: Pick<EntranceProps, 'onEnter'> & { typed: string }): JSX.Element {
  const id = useId();
  const [text, setText] = useState(typed);
  const [isWrong, setWrong] = useState(typed !== '');
  const submit = (event: Event): void => {
    event.preventDefault();
    const code = parseRoomCode(text);
    if (code) onEnter(noteFor(code));
    else setWrong(true);
  };
  return (
    <form class="card code-form" onSubmit={submit}>
      <h2>{t('room.haveCode')}</h2>
      <input
        class="input room-code"
        aria-label={t('room.code')}
        aria-invalid={isWrong}
        aria-describedby={isWrong ? id : undefined}
        placeholder="····-····"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterKeyHint="go"
        autofocus={typed !== ''}
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setWrong(false);
        }}
      />
      <button type="submit" class="button">
        {t('room.join')}
      </button>
      {isWrong && (
        <p id={id} class="error" role="alert">
          {t('room.problem.badCode')}
        </p>
      )}
    </form>
  );
}

function SeveralDevices({ kit, onEnter }: EntranceProps): JSX.Element {
  const kept = readRoomNote();
  const invite = (): void => {
    const code = makeRoomCode(crypto.getRandomValues(new Uint32Array(8)));
    onEnter({ ...noteFor(code), host: { choice: firstChoice(kit.games[0]) } });
  };
  return (
    <>
      <PersonForm index={0} />
      <Privacy kit={kit} />
      <button type="button" class="button primary large" onClick={invite}>
        <Icon name="link" />
        {t('room.invite')}
      </button>
      {kept && (
        <button type="button" class="button" onClick={() => onEnter(kept)}>
          {t('room.return')} <bdi class="room-code">{formatRoomCode(kept.code)}</bdi>
        </button>
      )}
    </>
  );
}

/** The ways to play together. `kit` may be the reason why there can be no room. */
export function Entrance({
  kit,
  ...props
}: Omit<EntranceProps, 'kit'> & { kit: RoomKit | Message; typed: string }): JSX.Element {
  const game = GAMES.find(({ isForSeveral }) => isForSeveral);
  return (
    <Page title={t('home.room')}>
      <div class="entrance">
        <section class="card stack several">
          <div>
            <h2>{t('room.several.title')}</h2>
            <p class="muted">{t('room.several.text')}</p>
          </div>
          {'games' in kit ? (
            <SeveralDevices kit={kit} onEnter={props.onEnter} />
          ) : (
            <p class="error" role="alert">
              {t(kit)}
            </p>
          )}
        </section>
        {'games' in kit && <CodeForm {...props} />}
        <section class="card one-device">
          <div>
            <h2>{t('room.here.title')}</h2>
            <p class="muted">{t('room.here.text')}</p>
          </div>
          <button
            type="button"
            class="button"
            aria-label={t('home.playGame', { name: game?.name ?? '' })}
            onClick={() => navigate(`#/play/${game?.id}`)}
          >
            <Icon name="play" />
            {t('home.play')}
          </button>
        </section>
      </div>
    </Page>
  );
}

/** What a room's link opens. */
export function Invitation({ kit, code, onEnter }: EntranceProps & { code: string }): JSX.Element {
  const join = (): void => onEnter(noteFor(code));
  return (
    <Page title={t('home.room')}>
      <section class="card stack">
        <div>
          <h2>{t('room.invited')}</h2>
          <p class="muted">
            {t('room.code')} <bdi class="room-code">{formatRoomCode(code)}</bdi>
          </p>
        </div>
        <PersonForm index={0} onEnter={join} />
        <Privacy kit={kit} />
        <button type="button" class="button primary large" onClick={join}>
          {t('room.join')}
        </button>
      </section>
    </Page>
  );
}

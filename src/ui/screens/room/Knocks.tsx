import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../../../i18n/translate';
import { countPeople } from '../../../net/members';
import type { RoomSession } from '../../../play/room-session';
import { Icon } from '../../components/Icon';
import { Face } from '../../game-view/match/Face';
import { nameOf } from './names';

/** For the host: those who ask to be let in. */
export function Knocks({ stay }: { stay: RoomSession }): JSX.Element | null {
  void stay.revision.value;
  const id = useId();
  const { host } = stay;
  if (!host) return null;
  const seated = countPeople(host.state.members);
  return (
    <ul class="knocks" aria-label={t('room.knocking')} aria-live="polite">
      {host.knocking.map(({ peer, people }, index) => (
        <li key={peer}>
          <Face look={people[0].look} />
          <b id={`${id}-${index}`} class="one-name">
            {people.map((person, place) => nameOf(person, seated + place)).join(', ')}
          </b>
          <button
            type="button"
            class="button round quiet"
            aria-label={t('room.decline')}
            aria-describedby={`${id}-${index}`}
            onClick={() => host.decline(peer)}
          >
            <Icon name="close" />
          </button>
          <button
            type="button"
            class="button primary"
            aria-describedby={`${id}-${index}`}
            onClick={() => host.admit(peer)}
          >
            {t('room.letIn')}
          </button>
        </li>
      ))}
    </ul>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n/translate';
import { MOST_ON_ONE_DEVICE, MOST_PEOPLE } from '../../../net/limits';
import { hasKeyboard } from '../../../platform/device';
import { personHere } from '../../../play/room-people';
import type { RoomSession } from '../../../play/room-session';
import { Dialog } from '../../components/Dialog';
import { Icon } from '../../components/Icon';
import { Face, seatStyle } from '../../game-view/match/Face';
import { OwnKeys } from '../play/match/PersonDialog';
import { PLUS } from '../play/match/Stations';
import { nameOf } from './names';
import { PersonForm } from './PersonForm';

/** Everyone in the room. A device changes its own people, and the host removes the others'. */
export function Members({ stay }: { stay: RoomSession }): JSX.Element {
  void stay.revision.value;
  const { room, host, peopleHere } = stay;
  const [editing, edit] = useState<number | null>(null);
  const close = (): void => edit(null);
  const members = room.state?.members ?? [];
  const people = members
    .flatMap((member) =>
      member.people.map((person, index) => ({
        ...person,
        member,
        index,
        isOwn: member.id === room.memberId,
      })),
    )
    .map((person, place) => ({ ...person, name: nameOf(person, place) }));
  const edited = people.find(({ isOwn, index }) => isOwn && index === editing);
  const ownCount = people.filter(({ isOwn }) => isOwn).length;

  const rows = people.map(({ name, look, wins, member, index, isOwn }) => (
    <li
      key={`${member.id} ${index}`}
      class={member.msLeft === null ? undefined : 'out'}
      style={seatStyle(look)}
    >
      <Face look={look} wearer={isOwn && index === 0 ? 'owner' : 'guest'} />
      <b class="one-name">{name}</b>
      <span class="member-tags">
        {isOwn && <span class="chip">{t('room.you')}</span>}
        {!isOwn && member === members[0] && index === 0 && <span class="chip">{t('room.host')}</span>}
        {member.msLeft !== null && <span class="chip">{t('room.away')}</span>}
        {wins > 0 && (
          <span class="chip gold">
            <Icon name="trophy" />
            <span class="unseen">{t('scores.won')}</span>
            {wins}
          </span>
        )}
      </span>
      {isOwn && (
        <button
          type="button"
          class="button round quiet"
          aria-label={t('game.optionValue', { option: t('match.name'), value: name })}
          onClick={() => edit(index)}
        >
          <Icon name="pencil" />
        </button>
      )}
      {host && !isOwn && index === 0 && (
        <button
          type="button"
          class="button round quiet"
          aria-label={t('room.remove', { name })}
          onClick={() => host.remove(member.id)}
        >
          <Icon name="close" />
        </button>
      )}
    </li>
  ));
  const footer = (
    <>
      {editing !== null && editing > 0 && (
        <button
          type="button"
          class="button"
          onClick={() => {
            close();
            stay.setPeopleHere(peopleHere.toSpliced(editing, 1));
          }}
        >
          {t('match.leave')}
        </button>
      )}
      <button type="button" class="button primary" onClick={close}>
        {t('match.done')}
      </button>
    </>
  );
  return (
    <section class="card members">
      <h2>
        {t('room.people')}{' '}
        <small class="muted">{t('match.scoreOf', { score: people.length, goal: MOST_PEOPLE })}</small>
      </h2>
      <ul>{rows}</ul>
      {people.length < MOST_PEOPLE && ownCount < MOST_ON_ONE_DEVICE && (
        <button
          type="button"
          class="button quiet add-here"
          onClick={() => {
            stay.setPeopleHere([...peopleHere.slice(0, ownCount), personHere(ownCount)]);
            edit(ownCount);
          }}
        >
          <Icon {...PLUS} />
          {t('room.addHere')}
        </button>
      )}
      {edited && (
        <Dialog title={edited.name} footer={footer} onClose={close}>
          <PersonForm
            index={edited.index}
            person={{ name: peopleHere[edited.index]?.name ?? '', look: edited.look }}
            onChange={(person) => stay.setPeopleHere(peopleHere.toSpliced(edited.index, 1, person))}
            taken={people.filter((other) => other !== edited).map(({ look }) => look)}
            onEnter={close}
          />
          {ownCount > 1 && hasKeyboard() && <OwnKeys index={edited.index} />}
        </Dialog>
      )}
    </section>
  );
}

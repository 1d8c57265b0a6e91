import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName, MAX_NAME_LENGTH } from '../../../engine/names';
import { t } from '../../../i18n/translate';
import type { Person } from '../../../net/protocol';
import { changePersonHere, personHere } from '../../../play/room-people';
import { MAX_PROFILE_NAME } from '../../../storage/settings-schema';
import { TextField } from '../../components/form-controls';
import { LookPicker } from '../play/match/PersonDialog';

interface PersonFormProps {
  /** Which of the people on this device. */
  readonly index: number;
  /** In a room: who they are there, and the snakes that others have. */
  readonly person?: Person;
  readonly taken?: readonly number[];
  onChange?(person: Person): void;
  onEnter?(): void;
}

export function PersonForm({
  index,
  person = personHere(index),
  taken,
  onChange,
  onEnter,
}: PersonFormProps): JSX.Element {
  // What is stored is trimmed, which would swallow a space as it is typed.
  const [typed, setTyped] = useState(person.name);
  const change = (changed: Partial<Person>): void => {
    changePersonHere(index, changed);
    onChange?.({ name: cleanName(changed.name ?? typed), look: changed.look ?? person.look });
  };
  return (
    <>
      <TextField
        label={t('match.name')}
        value={typed}
        maxLength={index === 0 ? MAX_NAME_LENGTH : MAX_PROFILE_NAME}
        onChange={(name) => {
          setTyped(name);
          change({ name });
        }}
        onEnter={onEnter}
      />
      <LookPicker value={person.look} taken={taken} onChange={(look) => change({ look })} />
    </>
  );
}

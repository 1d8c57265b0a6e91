import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../formats/player';
import { t } from '../../../i18n/translate';
import { changePersonHere, personHere } from '../../../play/room-people';
import { MAX_PROFILE_NAME } from '../../../storage/settings-schema';
import { TextField } from '../../components/form-controls';
import { LookPicker } from '../play/match/PersonDialog';

interface PersonFormProps {
  /** Which of the people on this device. */
  readonly index: number;
  /** In a room: the snake that they have been given, and those that others have. */
  readonly look?: number;
  readonly taken?: readonly number[];
  onEnter?(): void;
}

export function PersonForm({ index, look, taken, onEnter }: PersonFormProps): JSX.Element {
  const person = personHere(index);
  // What is stored is trimmed, which would swallow a space as it is typed.
  const [typed, setTyped] = useState(person.name);
  return (
    <>
      <TextField
        label={t('match.name')}
        value={typed}
        maxLength={index === 0 ? MAX_NAME_LENGTH : MAX_PROFILE_NAME}
        onChange={(name) => {
          setTyped(name);
          changePersonHere(index, { name });
        }}
        onEnter={onEnter}
      />
      <LookPicker
        value={look ?? person.look}
        taken={taken}
        onChange={(next) => changePersonHere(index, { look: next })}
      />
    </>
  );
}

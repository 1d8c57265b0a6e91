import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../i18n/translate';
import { keyName } from '../../../../input/key-names';
import { findKey, hasTwoKeys, keySetsOf, keysOf, switchKeyCount, withKey } from '../../../../input/key-sets';
import { hasKeyboard } from '../../../../platform/device';
import { leave } from '../../../../play/line-up';
import { settings, updateSettings } from '../../../../storage/settings';
import {
  type KeySet,
  MAX_PROFILE_NAME,
  type Profile,
  type SeatAction,
} from '../../../../storage/settings-schema';
import { Dialog } from '../../../components/Dialog';
import { ChoiceField, TextField } from '../../../components/form-controls';
import { KeyCatcher } from '../../../components/KeyCatcher';
import { LOOKS, lookName } from '../../../game-view/match/contestants';
import { Face, seatStyle } from '../../../game-view/match/Face';
import type { MatchState } from './match-state';

export function OwnKeys({ index }: { index: number }): JSX.Element {
  const [asking, setAsking] = useState<SeatAction | null>(null);
  const [taken, setTaken] = useState<string | null>(null);
  const { keySets } = settings.value;
  const set = keySetsOf(keySets)[index];
  const store = (next: KeySet): void => updateSettings({ keySets: { ...keySets, [index]: next } });
  const choose = (action: SeatAction, code: string): void => {
    const isOthers = (findKey(code, keySets)?.set ?? index) !== index;
    setTaken(isOthers ? code : null);
    if (!isOthers) store(withKey(set, action, code));
  };
  return (
    <>
      <ChoiceField
        label={t('keys.title')}
        choices={[4, 2].map((value) => ({ value, label: t('match.keyCount', { count: value }) }))}
        value={hasTwoKeys(set) ? 2 : 4}
        onChange={() => store(switchKeyCount(keySets, index))}
      />
      <div class="own-keys">
        {keysOf(set).map(([action, code]) => (
          <button key={action} type="button" class="button" onClick={() => setAsking(action)}>
            <small>{t(`action.${action}`)}</small> {keyName(code)}
          </button>
        ))}
      </div>
      {taken && (
        <p class="error" role="alert">
          {t('match.keyTaken', { key: keyName(taken) })}
        </p>
      )}
      {asking && (
        <KeyCatcher
          action={t(`action.${asking}`)}
          onKey={(code) => choose(asking, code)}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}

interface LookPickerProps {
  readonly value: number;
  /** Those that cannot be had. */
  readonly taken?: readonly number[];
  onChange(look: number): void;
}

export function LookPicker({ value, taken, onChange }: LookPickerProps): JSX.Element {
  return (
    <fieldset class="looks" aria-label={t('match.snake')}>
      {LOOKS.map((look) => (
        <button
          key={look}
          type="button"
          class="button"
          style={seatStyle(look)}
          aria-label={lookName(look)}
          aria-pressed={look === value}
          disabled={taken?.includes(look)}
          onClick={() => onChange(look)}
        >
          <Face look={look} />
        </button>
      ))}
    </fieldset>
  );
}

/** One person's name, snake and keys. */
export function PersonDialog({
  match,
  profile,
  onClose,
}: {
  match: MatchState;
  profile: number;
  onClose(): void;
}): JSX.Element | null {
  const lineUp = match.lineUp.value;
  const seat = lineUp.findIndex((person) => person.profile === profile);
  if (seat < 0) return null;
  const contestants = match.contestants.value;
  const { profiles } = settings.value;
  const { keys, corner } = lineUp[seat];
  const edit = (of: number, change: Profile): Record<string, Profile> => ({
    [of]: { ...profiles[of], ...change },
  });
  const wear = (look: number): void => {
    // Whoever had that snake gets this one's.
    const other = lineUp.find((_, each) => contestants[each].look === look);
    const swapped = other && edit(other.profile, { look: contestants[seat].look });
    updateSettings({ profiles: { ...profiles, ...swapped, ...edit(profile, { look }) } });
  };
  const footer = (
    <>
      <button
        type="button"
        class="button"
        onClick={() => {
          onClose();
          match.seat(leave(lineUp, seat));
        }}
      >
        {t('match.leave')}
      </button>
      <button type="button" class="button primary" onClick={onClose}>
        {t('match.done')}
      </button>
    </>
  );
  return (
    <Dialog title={t('match.player', { number: profile + 1 })} footer={footer} onClose={onClose}>
      <TextField
        label={t('match.name')}
        value={profiles[profile]?.name ?? ''}
        maxLength={MAX_PROFILE_NAME}
        onChange={(name) =>
          updateSettings({
            profiles: { ...profiles, ...edit(profile, { name: name.slice(0, MAX_PROFILE_NAME) }) },
          })
        }
        onEnter={onClose}
      />
      <LookPicker value={contestants[seat].look} onChange={wear} />
      {keys !== null && (corner === null || hasKeyboard()) && <OwnKeys index={keys} />}
    </Dialog>
  );
}

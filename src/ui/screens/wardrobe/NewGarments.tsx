import type { JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { settings, updateSettings } from '../../../storage/settings';
import { GarmentPicture, garmentName } from './GarmentPicture';
import { type Gain, unlockedBy } from './prices';

/** A button for each new garment, which puts it on without leaving the game. */
export function NewGarments(gain: Gain): JSX.Element {
  const { outfit } = settings.value;
  return (
    <>
      {unlockedBy(gain).map(({ kind, id }) => (
        <label key={`${kind} ${id}`} class="new-garment">
          <button
            type="button"
            class="button"
            aria-pressed={outfit[kind] === id}
            onClick={() =>
              updateSettings({ outfit: { ...outfit, [kind]: outfit[kind] === id ? undefined : id } })
            }
          >
            <GarmentPicture kind={kind} id={id} />
          </button>
          {t('wardrobe.unlocked', { name: garmentName({ kind, id }) })}
        </label>
      ))}
    </>
  );
}

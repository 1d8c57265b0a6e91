import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../../engine/game';
import { changedOptions, type Options } from '../../../../engine/options';
import { named } from '../../../../i18n/game-words';
import { t } from '../../../../i18n/translate';
import { queryOf } from '../../../../play/launch';
import { deletePreset, listPresets, type Preset, savePreset } from '../../../../storage/presets';
import { ask } from '../../../components/ask';
import { Group, TextField } from '../../../components/form-controls';
import { Icon } from '../../../components/Icon';
import { shareLink } from '../../../components/share-link';
import { useStored } from '../../../components/use-stored';
import { absoluteLink } from '../../../routes';
import { OptionPicture } from './OptionPicture';

const MAX_NAME_LENGTH = 40;

function share(game: Game, options: Options | null): void {
  // With no query at all, the link would open the receiver's own options.
  const url = options && absoluteLink(`#/play/${game.id}?${queryOf(game, options) || 'level=1'}`);
  if (url) shareLink({ title: t('presets.linkTitle', { game: game.name }), url });
}

interface PresetsProps {
  readonly game: Game;
  /** The form as it stands, valid or not. */
  readonly draft: Options;
  onPick(options: Options): void;
}

/** The game's presets and the player's own. */
export function Presets({ game, draft, onPick }: PresetsProps): JSX.Element {
  const own = useStored(['preset'], () => listPresets(game.id)) ?? [];
  const builtIn = game.presets?.map(({ id, options }) => ({ ...named(game, 'preset', id), id, options }));
  const isPicked = ({ options }: Pick<Preset, 'options'>): boolean =>
    game.options.every((spec) => String(options[spec.name] ?? spec.default) === String(draft[spec.name]));
  const pickButton = (preset: Pick<Preset, 'name' | 'options'>, picture?: string): JSX.Element => (
    <button
      key={preset.name}
      type="button"
      class={picture ? 'button picture-tile' : 'button breakable'}
      aria-pressed={isPicked(preset)}
      onClick={() => onPick(preset.options)}
    >
      {picture && <OptionPicture game={game} name={picture} />}
      <bdi>{preset.name}</bdi>
    </button>
  );

  const remove = async (preset: Preset): Promise<void> => {
    if (
      await ask(() => ({ title: t('presets.delete.title'), text: preset.name, yes: t('presets.delete.yes') }))
    )
      await deletePreset(game.id, preset.name);
  };

  return (
    <section class="stack" aria-label={t('presets.title')}>
      <div class="picture-tiles presets">{builtIn?.map((preset) => pickButton(preset, preset.id))}</div>
      <p class="muted preset-help">{builtIn?.find(isPicked)?.description ?? t('presets.ownMix')}</p>
      {own.map((preset) => (
        <div key={preset.name} class="own-preset">
          {pickButton(preset)}
          <button
            type="button"
            class="button round"
            aria-label={t('presets.shareNamed', { name: preset.name })}
            onClick={() => share(game, preset.options)}
          >
            <Icon name="share" />
          </button>
          <button
            type="button"
            class="button round"
            aria-label={t('presets.deleteNamed', { name: preset.name })}
            onClick={() => remove(preset)}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
    </section>
  );
}

/** Stores the options under that name. False if the player would rather keep the preset that has it. */
export async function keepPreset(game: Game, name: string, options: Options): Promise<boolean> {
  const question = {
    title: t('presets.replace.title'),
    text: t('presets.replace.text', { name }),
    yes: t('presets.replace.yes'),
  };
  const own = await listPresets(game.id);
  if (own.some((preset) => preset.name === name) && !(await ask(() => question))) return false;
  await savePreset(game.id, name, changedOptions(game.options, options));
  return true;
}

interface PresetSaverProps {
  readonly game: Game;
  readonly name: string;
  setName(name: string): void;
  /** The form's options, or null once it has shown what is wrong with them. */
  validate(): Options | null;
  onSaved(): void;
}

/** Saves or shares the form as it stands. */
export function PresetSaver({ game, name, setName, validate, onSaved }: PresetSaverProps): JSX.Element {
  const [nameError, setNameError] = useState('');
  const [saved, setSaved] = useState('');
  const save = async (): Promise<void> => {
    const title = name.trim();
    setSaved('');
    setNameError(title ? '' : t('presets.needsName'));
    const options = title && validate();
    if (!options || !(await keepPreset(game, title, options))) return;
    setName('');
    setSaved(title);
    onSaved();
  };
  return (
    <Group name={t('presets.group')}>
      <TextField
        label={t('presets.name')}
        value={name}
        error={nameError}
        maxLength={MAX_NAME_LENGTH}
        onEnter={save}
        onChange={setName}
      />
      <div class="row">
        <button type="button" class="button" onClick={save}>
          {t('presets.save')}
        </button>
        <button type="button" class="button" onClick={() => share(game, validate())}>
          <Icon name="share" />
          {t('presets.shareLink')}
        </button>
      </div>
      {saved && (
        <p class="breakable" role="status">
          {t('presets.saved', { name: saved })}
        </p>
      )}
    </Group>
  );
}

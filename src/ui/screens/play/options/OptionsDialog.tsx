import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../../../engine/input-error';
import type { OptionSpec, Options } from '../../../../engine/options';
import { parseSetup } from '../../../../engine/parse-setup';
import { formError, gameText, optionLabel } from '../../../../i18n/game-words';
import { t } from '../../../../i18n/translate';
import { forOneDevice } from '../../../../play/launch';
import { settings, updateGameSetting } from '../../../../storage/settings';
import { Dialog } from '../../../components/Dialog';
import { Group, SwitchField, TextField } from '../../../components/form-controls';
import { notify } from '../../../components/notices';
import { statusFieldsOf } from '../../../game-view/Hud';
import type { PlayDialogProps } from '../dialog-props';
import { OptionField } from './OptionField';
import { keepPreset, PresetSaver, Presets } from './Presets';
import './options.css';

/** The form for a game's declared options. */
export function OptionsDialog({
  session: { run, launch, traits },
  turned,
  choose,
  onClose,
}: PlayDialogProps): JSX.Element {
  const { setup } = run;
  const game = traits.isLive ? run.game : forOneDevice(run.game);
  // A room counts its own people.
  const counted = traits.isLive && game.multiplayer?.seatOptions.people;
  const formId = useId();
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState(setup.options);
  const [level, setLevel] = useState(String(setup.level));
  const chosenSeed = launch.seed === undefined ? '' : String(setup.seed);
  const [seed, setSeed] = useState(chosenSeed);
  const [presetName, setPresetName] = useState('');
  const status = statusFieldsOf(game, settings.value.statusFields[game.id]).map(({ id }) => id);
  const setStatus = (ids: string[]): void => updateGameSetting('statusFields', game.id, ids);
  const [error, setError] = useState<InputError | null>(null);
  const errorOf = (name: string): string | undefined =>
    error?.option === name ? formError(game, error) : undefined;

  useLayoutEffect(() => {
    const message = error && form.current?.querySelector('.error');
    message?.closest('details')?.setAttribute('open', '');
    message?.closest('.field')?.querySelector('input')?.focus();
    message?.scrollIntoView({ block: 'nearest' });
  }, [error]);

  const validate = (): Options | null => {
    try {
      const { options } = parseSetup(game, {
        ...setup,
        seed: seed.trim() || 0,
        level,
        options: draft,
      });
      setError(null);
      return options;
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      setError(thrown);
      return null;
    }
  };
  /** Puts the form in force. A game under way is left alone unless the form describes another. */
  const apply = async (): Promise<boolean> => {
    const options = validate();
    if (!options) return false;
    const isSame =
      level === String(setup.level) &&
      seed === chosenSeed &&
      game.options.every(({ name }) => options[name] === setup.options[name]);
    return (
      (isSame && run.world.step > 0) || choose({ ...launch, options, level, seed: seed.trim() || undefined })
    );
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const name = presetName.trim();
    const options = name && validate();
    if (options) {
      if (!(await keepPreset(game, name, options))) return;
      setPresetName('');
      notify(t('presets.saved', { name }));
    }
    if (await apply()) onClose();
  };
  const reset = (): void => {
    // Who sits where is the lobby's to say.
    const { people = '', rivals = '' } = game.multiplayer?.seatOptions ?? {};
    pick({ [people]: setup.options[people], [rivals]: setup.options[rivals] });
    setLevel('1');
    setSeed('');
    if (game.status) setStatus(statusFieldsOf(game, undefined).map(({ id }) => id));
  };
  const pick = (options: Options): void => {
    setDraft(Object.fromEntries(game.options.map((spec) => [spec.name, options[spec.name] ?? spec.default])));
    setError(null);
  };

  const fieldsIn = (group: OptionSpec['group']): JSX.Element[] =>
    game.options
      .filter((spec) => spec.group === group && spec.name !== counted)
      .map((spec) => (
        <OptionField
          key={spec.name}
          game={game}
          spec={spec}
          value={draft[spec.name]}
          error={errorOf(spec.name)}
          onChange={(value) => setDraft((before) => ({ ...before, [spec.name]: value }))}
        />
      ));
  const groups = [...new Set(game.options.flatMap(({ group }) => group ?? []))].filter(
    (group) => group !== 'modes',
  );

  const footer = (
    <>
      <button type="button" class="button" onClick={reset}>
        {t('options.defaults')}{' '}
      </button>
      <button type="submit" form={formId} class="button primary">
        {t('options.apply')}{' '}
      </button>
    </>
  );
  return (
    <Dialog title={t('options.title', { game: game.name })} footer={footer} onClose={onClose}>
      <form ref={form} id={formId} class="stack" onSubmit={submit}>
        {game.presets && <Presets game={game} draft={draft} onPick={pick} />}
        {fieldsIn(undefined)}
        {groups.length > 1 && <h3>{t('options.fineTune')}</h3>}
        {groups.map((group) => (
          <Group key={group} name={gameText(game, `group.${group}`)}>
            {fieldsIn(group)}
          </Group>
        ))}
        {turned && game.isUpright && <p class="muted">{t('options.turned')}</p>}
        {game.presets && (
          <PresetSaver
            game={game}
            name={presetName}
            setName={setPresetName}
            validate={validate}
            onSaved={apply}
          />
        )}
        {game.status && (
          <Group name={t('options.statusLine')}>
            {game.status.map(({ id }) => (
              <SwitchField
                key={id}
                label={gameText(game, `status.${id}`)}
                value={status.includes(id)}
                onChange={(on) => setStatus(on ? [...status, id] : status.filter((other) => other !== id))}
              />
            ))}
          </Group>
        )}
        <Group name={t('options.seedGroup')}>
          <TextField
            label={optionLabel(game, 'seed')}
            help={t('options.seedHelp')}
            numeric="positive"
            value={seed}
            error={errorOf('seed')}
            onChange={setSeed}
          />
        </Group>
        {error && !error.option && (
          <p class="error" role="alert">
            {t(error)}
          </p>
        )}
      </form>
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { ChoiceOption, OptionValue } from '../../../../engine/options';
import { choiceLabel, describeOptions, optionHelp, optionLabel } from '../../../../i18n/game-words';
import { t } from '../../../../i18n/translate';
import { modesOf, surprise } from '../../../../play/surprise';
import { Dialog } from '../../../components/Dialog';
import { Icon } from '../../../components/Icon';
import type { PlayDialogProps } from '../dialog-props';
import { OptionPicture } from './OptionPicture';
import { SetupThumbnail } from './SetupThumbnail';
import './pickers.css';

const DIE =
  'M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1';

/** A game's modes and the shapes of its field, as pictures. */
export function ModePicker({ session, choose, onClose }: PlayDialogProps): JSX.Element {
  const { game, setup, world } = session.run;
  const id = useId();
  const [draft, setDraft] = useState(setup.options);
  const [note, setNote] = useState('');
  const set = (name: string, value: OptionValue): void => {
    setDraft((before) => ({ ...before, [name]: value }));
    setNote(optionHelp(game, name));
  };
  // A level of the player's own has its shape already.
  const shapeNames = game.shapeOptions ?? [];
  const isShaped = setup.layouts.length > 0;
  const shapes = isShaped
    ? []
    : shapeNames.map((name) => game.options.find((spec) => spec.name === name) as ChoiceOption);
  const plain = Object.fromEntries(game.options.map((spec) => [spec.name, spec.default]));
  const shape = Object.fromEntries(shapeNames.map((name) => [name, draft[name]]));

  const roll = (): void => {
    const options = { ...surprise(game, draft), ...(isShaped && shape) };
    const modes = Object.fromEntries(modesOf(game).map(({ name }) => [name, options[name]]));
    setDraft(options);
    setNote(describeOptions(game, modes).join(' · '));
  };
  const apply = async (): Promise<void> => {
    const isSame = game.options.every(({ name }) => draft[name] === setup.options[name]);
    if ((isSame && world.step > 0) || (await choose({ ...session.launch, options: draft }))) onClose();
  };
  const footer = (
    <>
      <p class="muted picker-note" role="status">
        {note || t('picker.anyMix')}
      </p>
      <button type="button" class="button" onClick={roll}>
        <Icon path={DIE} />
        {t('picker.surprise')}
      </button>
      <button type="button" class="button primary" onClick={apply}>
        {t('options.apply')}
      </button>
    </>
  );
  return (
    <Dialog title={t('play.modes')} footer={footer} onClose={onClose}>
      <div class="picture-tiles">
        {modesOf(game)
          .filter(({ type }) => type === 'switch')
          .map(({ name }) => (
            <label key={name} class="button picture-tile">
              <input
                type="checkbox"
                title={optionHelp(game, name)}
                checked={draft[name] === true}
                onChange={(event) => set(name, event.currentTarget.checked)}
              />
              <OptionPicture game={game} name={name} />
              {optionLabel(game, name)}
            </label>
          ))}
      </div>
      {shapes.map(({ name, choices }) => (
        <div key={name} class="picture-choice" role="radiogroup" aria-labelledby={id + name}>
          <h3 id={id + name}>{optionLabel(game, name)}</h3>
          <div class="picture-tiles">
            {choices.map((value) => (
              <label key={value} class="button picture-tile">
                <input
                  type="radio"
                  name={id + name}
                  checked={draft[name] === value}
                  onChange={() => set(name, value)}
                />
                <SetupThumbnail
                  game={game}
                  setup={{ ...setup, options: { ...plain, ...shape, [name]: value } }}
                />
                {choiceLabel(game, value)}
              </label>
            ))}
          </div>
        </div>
      ))}
    </Dialog>
  );
}

import type { JSX } from 'preact';
import type { Game } from '../../../../engine/game';
import type { OptionSpec, OptionValue } from '../../../../engine/options';
import { choiceLabel, optionHelp, optionLabel, optionRange } from '../../../../i18n/game-words';
import { t } from '../../../../i18n/translate';
import { ChoiceField, SwitchField, TextField } from '../../../components/form-controls';
import { OptionPicture } from './OptionPicture';

interface OptionFieldProps {
  readonly game: Game;
  readonly spec: OptionSpec;
  /** A number stays the text that was typed until the form is applied. */
  readonly value: OptionValue;
  readonly error?: string;
  onChange(value: OptionValue): void;
}

export function OptionField({ game, spec, value, error, onChange }: OptionFieldProps): JSX.Element {
  const label = optionLabel(game, spec.name);
  const help = optionHelp(game, spec.name);
  if (spec.type === 'number') {
    const range = optionRange(spec);
    const numeric = spec.min < 0 ? 'signed' : 'positive';
    return (
      <TextField
        label={label}
        help={t('options.helpWithRange', { help, range })}
        value={String(value)}
        error={error}
        numeric={numeric}
        onChange={onChange}
      />
    );
  }
  return (
    <>
      {spec.type === 'switch' ? (
        <SwitchField
          label={label}
          help={help}
          picture={<OptionPicture game={game} name={spec.name} />}
          value={value === true}
          onChange={onChange}
        />
      ) : (
        <ChoiceField
          label={label}
          help={help}
          choices={spec.choices.map((value) => ({ value, label: choiceLabel(game, value) }))}
          value={value as string | number}
          onChange={onChange}
        />
      )}
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}

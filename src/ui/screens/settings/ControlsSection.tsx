import type { JSX } from 'preact';
import { parseOptions } from '../../../engine/options';
import { GAMES, loadGame } from '../../../games';
import { isRightToLeft } from '../../../i18n/languages';
import { language, t } from '../../../i18n/translate';
import { settings, updateGameSetting } from '../../../storage/settings';
import { ChoiceField, Group } from '../../components/form-controls';
import { IfDownloaded } from '../../components/IfDownloaded';
import { useLoaded } from '../../components/use-loaded';
import { KeyBindings } from './KeyBindings';
import { SettingChoice } from './setting-fields';

function ArrowsByGame(): JSX.Element {
  const games = useLoaded(() => Promise.all(GAMES.map(({ id }) => loadGame(id))), []);
  const { relativeArrows } = settings.value;
  return (
    <Group name={t('controls.arrows')}>
      <p class="muted">{t('controls.arrowsHelp')}</p>
      {games?.map((game) => (
        <ChoiceField
          key={game.id}
          label={game.name}
          choices={(['screen', 'snake'] as const).map((value) => ({
            value,
            label: t(`controls.arrows.${value}`),
          }))}
          value={
            (relativeArrows[game.id] ?? game.controls?.(parseOptions(game.options, {})).relativeArrows)
              ? 'snake'
              : 'screen'
          }
          onChange={(value) => updateGameSetting('relativeArrows', game.id, value === 'snake')}
        />
      ))}
    </Group>
  );
}

export function ControlsSection(): JSX.Element {
  const [left, right] = [t('controls.side.left'), t('controls.side.right')];
  return (
    <section class="card stack">
      <h2>{t('controls.title')}</h2>
      <SettingChoice
        name="touchControls"
        label={t('controls.buttons')}
        help={t('controls.buttonsHelp')}
        labels={{
          turn: t('controls.buttons.turn'),
          pad: t('controls.buttons.pad'),
          swipe: t('controls.buttons.swipe'),
        }}
      />
      <SettingChoice
        name="showButtons"
        label={t('controls.show')}
        labels={{ touch: t('controls.show.touch'), always: t('controls.show.always') }}
      />
      <SettingChoice
        name="buttonSize"
        label={t('controls.size')}
        labels={{
          normal: t('controls.size.normal'),
          large: t('controls.size.large'),
          huge: t('controls.size.huge'),
        }}
      />
      <SettingChoice
        name="buttonSide"
        label={t('controls.side')}
        help={t('controls.sideHelp')}
        labels={{
          both: t('controls.side.both'),
          // Each lies on the side that it names, whichever way the row runs.
          ...(isRightToLeft(language.value.tag) ? { right, left } : { left, right }),
        }}
      />
      <IfDownloaded>
        <ArrowsByGame />
      </IfDownloaded>
      <KeyBindings />
      <p class="muted">
        <small>{t('controls.gamepad')}</small>
      </p>
    </section>
  );
}

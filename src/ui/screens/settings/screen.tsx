import type { JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { canVibrate } from '../../../platform/device';
import { canFillScreen, canKeepAwake, setFullScreen } from '../../../platform/screen';
import { offlineState } from '../../../platform/update';
import { settings, updateSettings } from '../../../storage/settings';
import { ChoiceField } from '../../components/form-controls';
import { Icon } from '../../components/Icon';
import { Page } from '../../components/Page';
import { audio } from '../../game-view/use-loop';
import { ControlsSection } from './ControlsSection';
import { DataSection } from './DataSection';
import { LanguageSection } from './LanguageSection';
import { LooksSection } from './LooksSection';
import { SettingSwitch } from './setting-fields';
import './settings.css';

function soundVolume(): void {
  audio.configure(settings.value);
  audio.play('eat');
}

function VolumeSlider({
  name,
  onChange,
}: {
  name: 'volume' | 'musicVolume';
  onChange?(): void;
}): JSX.Element {
  return (
    <label class="field">
      <span class="field-text">
        <span>{t(`settings.${name}`)}</span>
      </span>
      <input
        class="slider"
        type="range"
        min={0}
        max={100}
        step={5}
        value={Math.round(settings.value[name] * 100)}
        onInput={(event) => updateSettings({ [name]: event.currentTarget.valueAsNumber / 100 })}
        onChange={onChange}
      />
    </label>
  );
}

function SoundSection(): JSX.Element {
  return (
    <section class="card stack">
      <h2>{t('settings.sound')}</h2>
      <SettingSwitch name="muted" label={t('settings.muted')} />
      <VolumeSlider name="volume" onChange={soundVolume} />
      <VolumeSlider name="musicVolume" />
      <SettingSwitch name="stepSound" label={t('settings.stepSound')} help={t('settings.stepSound.help')} />
    </section>
  );
}

const VIEWS = [
  [null, 'settings.bigFields.auto'],
  [true, 'field.closeView'],
  [false, 'field.wholeField'],
] as const;

function PlayingSection(): JSX.Element {
  return (
    <section class="card stack">
      <h2>{t('settings.playing')}</h2>
      <ChoiceField<number>
        label={t('settings.bigFields')}
        help={t('settings.closeView.help')}
        choices={VIEWS.map(([, label], value) => ({ value, label: t(label) }))}
        value={VIEWS.findIndex(([stored]) => stored === settings.value.closeView)}
        onChange={(index) => updateSettings({ closeView: VIEWS[index][0] })}
      />
      <SettingSwitch name="assist" label={t('settings.assist')} help={t('settings.assist.help')} />
      {canVibrate() && (
        <SettingSwitch name="vibration" label={t('settings.vibration')} help={t('settings.vibration.help')} />
      )}
      {canFillScreen && (
        <SettingSwitch
          name="fullScreen"
          label={t('settings.fullScreen')}
          help={t('settings.fullScreen.help')}
          onChange={setFullScreen}
        />
      )}
      {canKeepAwake && (
        <SettingSwitch name="keepAwake" label={t('settings.keepAwake')} help={t('settings.keepAwake.help')} />
      )}
    </section>
  );
}

export default function SettingsScreen(): JSX.Element {
  return (
    <Page title={t('home.settings')}>
      <div class="settings-links">
        <a class="button" href="#/open">
          <Icon name="link" />
          {t('home.open')}
        </a>
        <a class="button" href="#/about">
          <Icon name="info" />
          {t('home.about')}
        </a>
      </div>
      <LanguageSection />
      <LooksSection />
      <SoundSection />
      <ControlsSection />
      <PlayingSection />
      <section class="card stack">
        <h2>{t('settings.offline')}</h2>
        <p role="status">{t(`settings.offline.${offlineState.value}`)}</p>
      </section>
      <DataSection />
    </Page>
  );
}

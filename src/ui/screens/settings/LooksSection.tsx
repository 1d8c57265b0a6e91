import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Look } from '../../../engine/look';
import { GAMES, loadGame } from '../../../games';
import { t } from '../../../i18n/translate';
import { indistinctPairs } from '../../../render/distinct';
import { themeColours } from '../../../render/palette';
import { DEFAULT_CHARACTERS, PARTS, type Part } from '../../../storage/appearance';
import { settings, updateSettings } from '../../../storage/settings';
import { appearance } from '../../components/appearance';
import { Group } from '../../components/form-controls';
import { Icon } from '../../components/Icon';
import { IfDownloaded } from '../../components/IfDownloaded';
import { useLoaded } from '../../components/use-loaded';
import { NeedsConnection } from '../../NeedsConnection';
import { Preview } from './Preview';
import { SettingChoice } from './setting-fields';

/** The longest that the settings keep; a family emoji takes eleven. */
const MAX_CHARACTER_UNITS = 16;

function OwnColours({ look }: { look: Look }): JSX.Element {
  const looks = appearance.value;
  const colours = themeColours(look, looks);
  const alike = indistinctPairs(colours).filter((pair) => pair.some((part) => looks.colours[part]));
  return (
    <Group name={t('settings.ownColours')}>
      <div class="parts">
        {PARTS.map((part) => (
          <label key={part}>
            <input
              type="color"
              value={colours[part]}
              onInput={(event) =>
                updateSettings({ colours: { ...looks.colours, [part]: event.currentTarget.value } })
              }
            />
            {t(`settings.part.${part}`)}
          </label>
        ))}
      </div>
      <div role="status" class="error">
        {alike.map(([first, second]) => (
          <p key={first + second}>{t('settings.tooAlike', { first, second })}</p>
        ))}
      </div>
      <button
        type="button"
        class="button"
        disabled={Object.keys(looks.colours).length === 0}
        onClick={() => updateSettings({ colours: {} })}
      >
        {t('settings.resetColours')}
      </button>
    </Group>
  );
}

/** What a reader would call the last character, however many code points it takes. */
function lastCharacter(text: string): string {
  const characters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : [...text];
  return characters.findLast((character) => character.length <= MAX_CHARACTER_UNITS) ?? '';
}

function OwnCharacters(): JSX.Element {
  const { characters } = settings.value;
  const choose = (part: Part, input: HTMLInputElement): void => {
    const { [part]: _, ...others } = characters;
    input.value = lastCharacter(input.value);
    updateSettings({ characters: input.value ? { ...others, [part]: input.value } : others });
  };
  return (
    <fieldset class="parts">
      <legend>{t('settings.characters')}</legend>
      {PARTS.map((part) => (
        <label key={part}>
          <input
            class="input"
            type="text"
            autocapitalize="off"
            autocomplete="off"
            placeholder={DEFAULT_CHARACTERS[part]}
            value={characters[part] ?? ''}
            // Changing the box while an input method is composing in it would break off the character.
            onInput={(event) => event.isComposing || choose(part, event.currentTarget)}
            onCompositionEnd={(event) => choose(part, event.currentTarget)}
          />
          {t(`settings.part.${part}`)}
        </label>
      ))}
    </fieldset>
  );
}

function GameColours({ id }: { id: string }): JSX.Element | null {
  const game = useLoaded(() => loadGame(id), [id]);
  return game ? <OwnColours look={game.look} /> : null;
}

export function LooksSection(): JSX.Element {
  const [index, setIndex] = useState(0);
  const { id, name } = GAMES[index];
  const { theme } = settings.value;
  return (
    <section class="card stack">
      <h2>{t('settings.looks')}</h2>
      <div class="looks-columns">
        <div class="preview-frame">
          <IfDownloaded fallback={<NeedsConnection />}>
            <Preview id={id} />
          </IfDownloaded>
          <button type="button" class="button next-game" onClick={() => setIndex((index + 1) % GAMES.length)}>
            {t('settings.preview', { game: name })}
            <Icon path="M9 5l7 7-7 7" />
          </button>
        </div>
        <div class="stack">
          <SettingChoice
            name="theme"
            label={t('settings.theme')}
            labels={{
              garden: t('settings.theme.garden'),
              mono: t('settings.theme.mono'),
              retro: t('settings.theme.retro'),
              text: t('settings.theme.text'),
            }}
          />
          {theme === 'text' && <OwnCharacters />}
          <IfDownloaded>
            <GameColours id={id} />
          </IfDownloaded>
          <SettingChoice
            name="daylight"
            label={t('settings.daylight')}
            labels={{
              system: t('settings.system'),
              day: t('settings.daylight.day'),
              night: t('settings.daylight.night'),
            }}
          />
          <SettingChoice
            name="motion"
            label={t('settings.motion')}
            labels={{
              system: t('settings.system'),
              reduced: t('settings.motion.reduced'),
              full: t('settings.motion.full'),
            }}
          />
        </div>
      </div>
    </section>
  );
}

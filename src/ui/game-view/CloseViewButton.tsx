import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '../../i18n/translate';
import { settings, updateSettings } from '../../storage/settings';
import { Tool } from './Panel';

const LENS = 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20M8 10.5h5';

/** True round the panel of a field whose cells are small. */
export const OffersCloseView = createContext(false);

export function CloseViewButton(): JSX.Element | null {
  const { closeView } = settings.value;
  if (!useContext(OffersCloseView)) return null;
  return (
    <Tool
      label={t('field.closeView')}
      icon={{ path: closeView ? LENS : `${LENS}M10.5 8v5` }}
      isPressed={closeView}
      onClick={() => {
        updateSettings({ closeView: !closeView });
        // Space goes on starting the game.
        document.querySelector<HTMLElement>(':focus:not(:focus-visible)')?.blur();
      }}
    />
  );
}

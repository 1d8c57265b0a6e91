import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '../../i18n/translate';
import { updateSettings } from '../../storage/settings';
import { Tool } from './Panel';

const LENS = 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20M8 10.5h5';

export interface ViewChoice {
  readonly isClose: boolean;
  readonly isCloseByDefault: boolean;
}

/** Set round the panel of a field whose cells are small. */
export const OffersCloseView = createContext<ViewChoice | null>(null);

/** It names the view that it leads to. */
export function CloseViewButton(): JSX.Element | null {
  const choice = useContext(OffersCloseView);
  if (!choice) return null;
  const { isClose, isCloseByDefault } = choice;
  return (
    <Tool
      label={t(isClose ? 'field.wholeField' : 'field.closeView')}
      icon={{ path: isClose ? LENS : `${LENS}M10.5 8v5` }}
      needsName
      onClick={() => {
        updateSettings({ closeView: !isClose && isCloseByDefault ? null : !isClose });
        // Space goes on starting the game.
        document.querySelector<HTMLElement>(':focus:not(:focus-visible)')?.blur();
      }}
    />
  );
}

import type { ComponentType, JSX } from 'preact';
import { lastLevel } from '../../../engine/parse-setup';
import { gameText } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import type { GameSaver } from '../../../play/game-saver';
import { useLoaded } from '../../components/use-loaded';
import { Tool } from '../../game-view/Panel';
import type { DialogName, PlayDialogProps } from './dialog-props';
import { takesLoadedLevels } from './own-levels';

export type { DialogName };

const OPTIONS = { path: 'M4 6.5l1.5 1.5L8 5M4 12.5L5.5 14 8 11M4.5 18.5h3M12 6.5h8M12 12.5h8M12 18.5h8' };
const MODES = {
  path: 'M4 4h6v6H4zM17 3.5l4 6.5h-8zM7 13.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M17 13l4 4-4 4-4-4z',
};
const LEVELS = { path: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z' };

/** The buttons that open the dialogs. A daily game and a race are played as they come. */
export function DialogTools({
  saver,
  onOpen,
}: {
  saver: GameSaver;
  onOpen(name: DialogName): void;
}): JSX.Element | null {
  if (saver.launch.daily || saver.launch.slot || saver.launch.ghost) return null;
  const { game, setup } = saver.run;
  const isReady = saver.loop.mode.value === 'title';
  const hasLevels = !game.layouts?.noPacks && lastLevel(game, setup.layouts, setup.pack) > 1;
  return (
    <>
      {isReady && game.shapeOptions && (
        <Tool label={t('play.modes')} icon={MODES} onClick={() => onOpen('modes')} />
      )}
      {hasLevels && (isReady || takesLoadedLevels(saver)) && (
        <Tool label={gameText(game, 'levels')} icon={LEVELS} onClick={() => onOpen('pick-level')} />
      )}
      <Tool label={t('play.options')} icon={OPTIONS} onClick={() => onOpen('options')} />
    </>
  );
}

const DIALOGS: Record<DialogName, () => Promise<ComponentType<PlayDialogProps>>> = {
  options: async () => (await import('./options/OptionsDialog')).OptionsDialog,
  modes: async () => (await import('./options/ModePicker')).ModePicker,
  'pick-level': async () => (await import('./options/LevelPicker')).LevelPicker,
  async levels() {
    const { ImportPanel } = await import('../../level-import/ImportPanel');
    return ({ saver, onClose }) => <ImportPanel game={saver.run.game} onClose={onClose} />;
  },
};

/** Each dialog loads when it is opened. */
export function PlayDialog({ name, ...props }: PlayDialogProps & { name: DialogName }): JSX.Element | null {
  const Loaded = useLoaded(() => DIALOGS[name](), [name]);
  return Loaded ? <Loaded {...props} /> : null;
}

import type { ComponentType, JSX } from 'preact';
import { lastLevel } from '../../../engine/parse-setup';
import { gameText } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import type { PlaySession } from '../../../play/play-session';
import { Tool } from '../../game-view/Panel';
import { ImportPanel } from '../../level-import/ImportPanel';
import type { DialogName, PlayDialogProps } from './dialog-props';
import { takesLoadedLevels } from './loaded-levels';
import { LevelPicker } from './options/LevelPicker';
import { ModePicker } from './options/ModePicker';
import { OptionsDialog } from './options/OptionsDialog';
import { RulesDialog } from './rules/RulesDialog';

const OPTIONS = { path: 'M4 6.5l1.5 1.5L8 5M4 12.5L5.5 14 8 11M4.5 18.5h3M12 6.5h8M12 12.5h8M12 18.5h8' };
const MODES = {
  path: 'M4 4h6v6H4zM17 3.5l4 6.5h-8zM7 13.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M17 13l4 4-4 4-4-4z',
};
const LEVELS = { path: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z' };

interface OpenerProps {
  readonly session: PlaySession;
  onOpen(name: DialogName): void;
}

export function OptionsTool({ session, onOpen }: OpenerProps): JSX.Element | null {
  if (session.traits.options === 'fixed') return null;
  return <Tool label={t('play.options')} icon={OPTIONS} onClick={() => onOpen('options')} />;
}

export function LevelsTool({ session, onOpen }: OpenerProps): JSX.Element | null {
  const { game, setup } = session.run;
  const hasLevels = !game.layouts?.noPacks && !game.stars && lastLevel(game, setup.layouts, setup.pack) > 1;
  const mayPick = session.loop.mode.value === 'title' || takesLoadedLevels(session);
  if (session.traits.options === 'fixed' || !hasLevels || !mayPick) return null;
  return <Tool label={gameText(game, 'levels')} icon={LEVELS} onClick={() => onOpen('pick-level')} />;
}

export function RulesTool({ onOpen }: Pick<OpenerProps, 'onOpen'>): JSX.Element {
  return <Tool label={t('ready.rules')} icon={{ name: 'info' }} onClick={() => onOpen('rules')} />;
}

/** The ways to change a game before it begins. */
export function DialogTools(props: OpenerProps): JSX.Element {
  const { session, onOpen } = props;
  return (
    <>
      {session.run.game.shapeOptions && session.traits.options !== 'fixed' && (
        <Tool label={t('play.modes')} icon={MODES} onClick={() => onOpen('modes')} />
      )}
      <LevelsTool {...props} />
      <OptionsTool {...props} />
    </>
  );
}

export const DIALOGS: Record<DialogName, ComponentType<PlayDialogProps>> = {
  options: OptionsDialog,
  rules: RulesDialog,
  modes: ModePicker,
  'pick-level': LevelPicker,
  levels: ({ session, onClose }) => <ImportPanel game={session.run.game} onClose={onClose} />,
};

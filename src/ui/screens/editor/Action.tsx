import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../../engine/game';
import type { Level } from '../../../engine/level';
import { levelNumbers } from '../../../formats/levels/notes';
import { t } from '../../../i18n/translate';
import { ICONS, Icon } from '../../components/Icon';
import { install, playPack, suitedGames } from './actions';
import { GLYPHS } from './labels';

interface ActionProps {
  readonly icon: string;
  readonly kind?: 'primary' | 'danger';
  readonly children: ComponentChildren;
  onClick(): void;
}

export function Action({ icon, kind, children, onClick }: ActionProps): JSX.Element {
  return (
    <button type="button" class={`button ${kind ?? ''}`} onClick={onClick}>
      <Icon path={icon} />
      <span>{children}</span>
    </button>
  );
}

export function IconButton({
  icon,
  label,
  quiet,
  onClick,
}: {
  icon: string;
  label: string;
  quiet?: boolean;
  onClick(): void;
}): JSX.Element {
  return (
    <button
      type="button"
      class={quiet ? 'button round quiet' : 'button round'}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon path={icon} />
    </button>
  );
}

interface LevelActionsProps {
  readonly levels: readonly Level[];
  readonly packName?: string;
  readonly games: readonly Game[];
  /** Closes the dialog that holds the buttons, which would cover a notice. */
  onDone(): void;
  onExport(): void;
  /** Left out where Share has a place of its own. */
  readonly onShare?: () => void;
}

/** What can be done with any level or pack. */
export function LevelActions({
  levels,
  packName,
  games,
  onDone,
  onExport,
  onShare,
}: LevelActionsProps): JSX.Element {
  const suited = useMemo(() => suitedGames(games, levels), [levels]);
  const closing = (act: () => void) => (): void => {
    onDone();
    act();
  };
  return (
    <>
      {suited.map((game) => (
        <Action key={game.id} icon={ICONS.play} onClick={closing(() => playPack(game, levels, packName))}>
          {t('editor.playIn', { game: game.name })}
        </Action>
      ))}
      {onShare && (
        <Action icon={ICONS.share} onClick={closing(onShare)}>
          {t('play.share')}
        </Action>
      )}
      <Action icon={ICONS.install} onClick={onExport}>
        {t('editor.export')}
      </Action>
      {suited
        .filter((game) => game.layouts?.use === 'replace')
        .map((game) => (
          <Action key={`use-${game.id}`} icon={GLYPHS.swap} onClick={closing(() => install(game, levels))}>
            {t('editor.useAs', { game: game.name, ...levelNumbers(levels.map((level) => level.number)) })}
          </Action>
        ))}
    </>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '../../formats/player';
import { t } from '../../i18n/translate';
import { Avatar } from '../components/Avatar';
import { Icon } from '../components/Icon';
import { GHOST, WATCH } from '../game-view/Panel';
import './challenge.css';

interface RunRowProps {
  readonly name: string;
  readonly player: Pick<Player, 'outfit'> & { id?: string };
  readonly isOwn?: boolean;
  readonly rank?: number;
  /** What the run reached. */
  readonly children: ComponentChildren;
  readonly onWatch?: () => void;
  readonly onRace?: () => void;
}

/** Somebody's run in a list, to watch or race. */
export function RunRow({ name, player, isOwn, rank, children, onWatch, onRace }: RunRowProps): JSX.Element {
  const watch = t('friends.watch', { name });
  const race = isOwn ? t('over.race') : t('friends.race', { name });
  return (
    <li class={isOwn ? 'run-row own' : 'run-row'}>
      <span class="run-face">
        <Avatar player={player} />
        {rank && <b>{rank}</b>}
      </span>
      <div>
        <bdi>{name}</bdi> {children}
      </div>
      {onWatch && (
        <button type="button" class="button round" aria-label={watch} title={watch} onClick={onWatch}>
          <Icon {...WATCH} />
        </button>
      )}
      {onRace && (
        <button type="button" class="button round" aria-label={race} title={race} onClick={onRace}>
          <Icon {...GHOST} />
        </button>
      )}
    </li>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import type { Level } from '../../../engine/level';
import { t } from '../../../i18n/translate';
import { Thumbnail } from '../../game-view/thumbnail/Thumbnail';
import { sizeOf, titleOf } from './labels';

interface LevelCardProps {
  readonly level: Level;
  readonly title?: string;
  readonly detail?: string;
  readonly stars?: ComponentChildren;
  /** A round button for the card's corner. */
  readonly children?: ComponentChildren;
  onOpen(): void;
}

export function LevelCard({
  level,
  title = titleOf(level),
  detail = level.number > 1
    ? t('editor.numberAndSize', { number: level.number, size: sizeOf(level) })
    : sizeOf(level),
  stars,
  children,
  onOpen,
}: LevelCardProps): JSX.Element {
  return (
    <li class="level-card">
      <button type="button" title={title} onClick={onOpen}>
        <Thumbnail level={level} />
        <b class="one-line">{title}</b> <small class="muted">{detail}</small>
        {stars}
      </button>
      {children}
    </li>
  );
}

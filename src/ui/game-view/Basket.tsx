import type { JSX } from 'preact';
import { t } from '../../i18n/translate';
import { FigureIcon } from './FigureIcon';
import './basket.css';

/** A score line for those who cannot read yet: a place for each apple, filled as they are eaten. */
export function Basket({ count, goal }: { count: number; goal: number }): JSX.Element {
  return (
    <div class="figures basket" role="img" aria-label={t('hud.basket', { count, goal })}>
      {Array.from({ length: goal }, (_, place) => (
        <span key={String(place)} class={place < count ? 'picked' : undefined}>
          <FigureIcon name="apple" />
        </span>
      ))}
    </div>
  );
}

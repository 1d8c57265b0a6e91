import type { JSX } from 'preact';
import { MOST_STARS } from '../../engine/stars';
import { t } from '../../i18n/translate';
import './stars.css';

function Star({ isWon = true }: { isWon?: boolean }): JSX.Element {
  return (
    <svg class={isWon ? 'star won' : 'star'} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2l3.2 6.2 6.8 1-4.9 4.9 1.1 6.9-6.2-3.2L5.8 21l1.1-6.9L2 9.2l6.8-1z" />
    </svg>
  );
}

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t('journey.stars', { count, most: MOST_STARS })}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <Star key={index} isWon={index < count} />
      ))}
    </span>
  );
}

/** Stars won, of those that can be. */
export function StarCount({ count, most }: { count: number; most: number }): JSX.Element {
  return (
    <span class="star-count" role="img" aria-label={t('journey.stars', { count, most })}>
      <Star />
      <span dir="ltr">{t('journey.outOf', { count, most })}</span>
    </span>
  );
}

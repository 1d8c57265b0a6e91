import type { JSX } from 'preact';
import { starLimits } from '../../engine/stars';
import { t } from '../../i18n/translate';
import { Stars } from './Stars';

/** The most steps that earn three stars, and two. */
export function StarTargets({
  par,
  isPuzzle,
}: {
  par?: number | null;
  isPuzzle: boolean;
}): JSX.Element | null {
  if (!par) return null;
  const { two, three } = starLimits(par, isPuzzle);
  return (
    <p class="star-targets">
      <span>
        <Stars count={3} /> {t('journey.steps', { steps: three })}
      </span>
      <span>
        <Stars count={2} /> {t('journey.steps', { steps: two })}
      </span>
    </p>
  );
}

import type { JSX } from 'preact';
import { locale, t } from '../../../i18n/translate';
import { useLoaded } from '../../components/use-loaded';
import { targetsIfDownloaded } from './load-targets';
import { DISC, MEDALS, RIBBON, STARS } from './medals';
import './targets.css';

/** Bronze is 0. */
export function Medal({ rank }: { rank: number }): JSX.Element {
  const { face, edge } = MEDALS[rank];
  return (
    <svg class="daily-medal" viewBox="0 0 40 40" aria-hidden="true">
      <path d={RIBBON} fill="#d9483b" />
      <path d={DISC} fill={face} stroke={edge} stroke-width="2" />
      <path d={STARS[rank]} fill={edge} />
    </svg>
  );
}

/** A day's three targets, with a tick on those that the score meets. */
export function Targets({ date, score = 0 }: { date: string; score?: number }): JSX.Element {
  const targets = useLoaded(() => targetsIfDownloaded(date), [date]);
  return (
    <ul class="targets" aria-label={t('calendar.targets')} aria-busy={!targets}>
      {MEDALS.map(({ id }, rank) => {
        const target = targets?.[rank];
        const isMet = target !== undefined && score >= target;
        return (
          <li key={id} class={isMet ? 'met' : undefined}>
            <Medal rank={rank} />
            <b aria-hidden="true">{target?.toLocaleString(locale()) ?? '…'}</b>
            {target !== undefined && (
              <span class="unseen">{t('calendar.target', { medal: id, score: target, isMet })}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

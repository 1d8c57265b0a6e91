import type { JSX } from 'preact';
import { locale, t } from '../../i18n/translate';
import type { Split } from '../../storage/best-splits';
import './challenge.css';

export function secondsText(ms: number): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return t('scores.seconds', { seconds: (ms / 1000).toLocaleString(locale(), digits) });
}

function leadOf({ apples, ms }: Split, others: readonly Split[]): number | undefined {
  const other = others.find((each) => each.apples === apples);
  return other && other.ms - ms;
}

/** Against the first of the others that has this count. Empty if none has. */
export function leadText(split: Split, others: readonly Split[]): string {
  const lead = leadOf(split, others);
  if (lead === undefined) return '';
  return lead === 0
    ? t('challenge.tie')
    : t('splits.lead', { isAhead: lead > 0, time: secondsText(Math.abs(lead)) });
}

/** Times in seconds and steps, each with its lead or lag. */
export function Splits({
  splits,
  others = [],
}: {
  splits: readonly Split[];
  others?: readonly Split[];
}): JSX.Element | null {
  if (splits.length === 0) return null;
  return (
    <ul class="splits" aria-label={t('splits.title')}>
      {splits.map((split) => (
        <li key={split.apples}>
          <b>{t('splits.passed', { apples: split.apples, time: secondsText(split.ms) })}</b>{' '}
          <span class="muted">{t('journey.steps', { steps: split.steps })}</span>{' '}
          <span class={(leadOf(split, others) ?? 0) > 0 ? 'chip gold' : 'chip'}>
            {leadText(split, others)}
          </span>
        </li>
      ))}
    </ul>
  );
}

import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../i18n/translate';
import { goUp } from '../routes';
import { Page } from './Page';

interface WorkingProps {
  readonly title: string;
  readonly text: string;
  /** From 0 to 1. Work that is quick never sets it, and shows nothing. */
  readonly share: ReadonlySignal<number | null>;
}

/** Stands in for a screen whose game is being played again. */
export function Working({ title, text, share }: WorkingProps): JSX.Element | null {
  if (share.value === null) return null;
  return (
    <Page title={title}>
      <section class="card stack">
        <p role="status">{text}</p>
        <progress value={share.value} aria-label={text} />
        <div class="row">
          <button type="button" class="button" onClick={() => goUp()}>
            {t('app.cancel')}
          </button>
        </div>
      </section>
    </Page>
  );
}

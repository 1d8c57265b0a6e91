import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { InputError } from '../engine/input-error';
import { t } from '../i18n/translate';
import { isLoadError } from '../platform/load-error';
import { Page } from './components/Page';
import { NeedsConnection } from './NeedsConnection';
import { currentRoute, navigate } from './routes';

export const failure = signal<{ error: unknown; visit: number } | null>(null);

/** Replaces the screen with a way on. A game saves itself as its screen closes. */
export function fail(error: unknown): void {
  failure.value = { error: error, visit: currentRoute.value.visit };
}

const OUR_CODE = import.meta.env.DEV ? '/src/' : import.meta.url.replace(/[^/]*$/, '');

/** Browsers and extensions run scripts of their own in the page. Ours is an error that was thrown in our files. */
function isOurs(error: unknown): boolean {
  const thrownAt = /[\w-]+:\/\/.*/.exec(
    error instanceof Error ? (error.stack ?? '').replace(error.message, '') : '',
  );
  return error instanceof InputError || isLoadError(error) || Boolean(thrownAt?.[0].includes(OUR_CODE));
}

export function watchForErrors(): void {
  addEventListener('error', ({ error }) => isOurs(error) && fail(error));
  addEventListener('unhandledrejection', ({ reason }) => isOurs(reason) && fail(reason));
}

export function ErrorScreen({ error }: { error: unknown }): JSX.Element {
  if (isLoadError(error))
    return (
      <Page title={t('app.noConnection')}>
        <NeedsConnection />
      </Page>
    );
  const expected = error instanceof InputError;
  return (
    <Page title={expected ? t('app.cannotOpen') : t('app.failed')}>
      <section class="card stack">
        <div role="alert" class="stack">
          {!expected && <p>{t('app.failedButSaved')}</p>}
          <p class={expected ? 'breakable' : 'muted breakable'}>
            {error instanceof InputError ? t(error) : error instanceof Error ? error.message : String(error)}
          </p>
        </div>
        <div class="row">
          {!expected && (
            <button type="button" class="button primary" onClick={() => location.reload()}>
              {t('app.reload')}
            </button>
          )}
          <button
            type="button"
            class={expected ? 'button primary' : 'button'}
            onClick={() => navigate('#/', { replace: true })}
          >
            {t('app.allGames')}
          </button>
        </div>
      </section>
    </Page>
  );
}

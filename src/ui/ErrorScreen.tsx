import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { InputError } from '../engine/input-error';
import { message } from '../engine/message';
import { t } from '../i18n/translate';
import { isLoadError } from '../platform/load-error';
import { finishWrites } from '../storage/transact';
import { unsaved } from '../storage/trouble';
import { BackUpButton } from './backup/BackUpButton';
import { reloadAnyway, reloadSafely, unsavedMessage } from './backup/unsaved';
import { Page } from './components/Page';
import { useLoaded } from './components/use-loaded';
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
  // The game that was on screen may still be saving itself.
  const hasWritten = useLoaded(() => finishWrites().then(() => true), []);
  if (isLoadError(error))
    return (
      <Page title={t('app.noConnection')}>
        <NeedsConnection />
      </Page>
    );
  const expected = error instanceof InputError;
  const needsBackup = unsaved.value.length > 0;
  return (
    <Page title={expected ? t('app.cannotOpen') : t('app.failed')}>
      <section class="card stack">
        <div role="alert" class="stack">
          {!expected && hasWritten && (
            <p>{t(needsBackup ? unsavedMessage() : message('app.failedButSaved'))}</p>
          )}
          <p class={expected ? 'breakable' : 'muted breakable'}>
            {error instanceof InputError ? t(error) : error instanceof Error ? error.message : String(error)}
          </p>
        </div>
        <div class="row">
          {!expected && needsBackup && <BackUpButton />}
          {!expected && (
            <button
              type="button"
              class={needsBackup ? 'button' : 'button primary'}
              onClick={() => (needsBackup ? reloadAnyway() : reloadSafely())}
            >
              {t(needsBackup ? 'app.reloadAnyway' : 'app.reload')}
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

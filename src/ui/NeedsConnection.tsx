import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { message } from '../engine/message';
import { t } from '../i18n/translate';
import { reloadSafely } from './backup/unsaved';
import { Questions } from './components/ask';
import { notify } from './components/notices';

/** Only a reload makes a browser ask again for a script that failed, and with no connection that would lose the app. */
function tryAgain(onFailure: () => void): void {
  fetch(location.href, { cache: 'no-store' }).then(() => reloadSafely(), onFailure);
}

export function tellNeedsConnection(): void {
  const action = { label: message('app.tryAgain'), run: () => tryAgain(tellNeedsConnection) };
  notify(message('app.needsConnection'), { action });
}

export function NeedsConnection(): JSX.Element {
  const [hasTried, setTried] = useState(false);
  return (
    <section class="card stack">
      <p role="alert">
        {t('app.needsConnection')} {hasTried && t('app.stillNoConnection')}
      </p>
      <div class="row">
        <button type="button" class="button primary" onClick={() => tryAgain(() => setTried(true))}>
          {t('app.tryAgain')}
        </button>
      </div>
    </section>
  );
}

/** In place of the app, when not even its language has come. */
export function NoLanguage(): JSX.Element {
  return (
    <main class="page stack">
      <h1>{t('app.noConnection')}</h1>
      <NeedsConnection />
      <Questions />
    </main>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Message } from '../../engine/message';
import { t } from '../../i18n/translate';
import { messageOf } from '../components/refusals';
import { backUp } from './back-up';

/** It stands in a `row`, and says there what went wrong, since a dialog would cover a notice. */
export function BackUpButton({ label = t('home.backUp') }: { label?: string }): JSX.Element {
  const [fault, setFault] = useState<Message | null>(null);
  const save = async (): Promise<void> => {
    setFault(null);
    await backUp().catch((error: unknown) => setFault(messageOf(error)));
  };
  return (
    <>
      <button type="button" class="button primary" onClick={save}>
        {label}
      </button>
      {fault && (
        <p class="error row-note" role="alert">
          {t(fault)}
        </p>
      )}
    </>
  );
}

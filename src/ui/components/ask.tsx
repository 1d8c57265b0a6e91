import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../i18n/translate';
import { Dialog } from './Dialog';

interface Question {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  readonly no?: string;
  /** Something to do before answering. */
  readonly extra?: ComponentChildren;
}

const asked = signal<{ word(): Question; answer(yes: boolean): void } | null>(null);

/** Asks before something is lost. Closing the dialog is a no; leaving the screen leaves it unanswered. */
export function ask(word: () => Question): Promise<boolean> {
  return new Promise((resolve) => {
    asked.value = {
      word,
      answer(yes) {
        asked.value = null;
        resolve(yes);
      },
    };
  });
}

export function Questions(): JSX.Element | null {
  // It is worded as it is drawn, since the language may change while it is open.
  const question = asked.value && { ...asked.value, ...asked.value.word() };
  useLayoutEffect(() => () => (asked.value = null), []);
  if (!question) return null;
  const footer = (
    <>
      <button type="button" class="button" autofocus onClick={() => question.answer(false)}>
        {question.no ?? t('app.cancel')}
      </button>
      <button type="button" class="button danger" onClick={() => question.answer(true)}>
        {question.yes}
      </button>
    </>
  );
  return (
    <Dialog title={question.title} footer={footer} onClose={() => question.answer(false)}>
      <p class="breakable">{question.text}</p>
      {question.extra && <div class="row">{question.extra}</div>}
    </Dialog>
  );
}

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Message } from '../../engine/message';
import { t } from '../../i18n/translate';
import { listen } from '../../platform/listen';
import { Icon } from './Icon';

/** A `Message` is worded when it is shown, so it may be given before the catalogue has loaded. */
type Words = string | Message;
const worded = (words: Words): string => (typeof words === 'string' ? words : t(words));

interface Notice {
  readonly text: Words;
  readonly action?: { readonly label: Words; run(): void; readonly undoes?: boolean };
  /** It stays until it is dismissed. */
  readonly sticky?: boolean;
  /** It waits while a game is under way, even a paused one. */
  readonly betweenGames?: boolean;
}

const SHOWN_MS = 5000;
const MS_PER_LETTER = 100;
const SEEN_MS = 700;
const SHOWN_WITH_ACTION_MS = 12_000;
const notices = signal<readonly Notice[]>([]);

export function withdraw(text: Words): void {
  notices.value = notices.peek().filter((notice) => worded(notice.text) !== worded(text));
}

export function notify(text: Words, rest: Omit<Notice, 'text'> = {}): void {
  withdraw(text);
  notices.value = [...notices.peek(), { text, ...rest }];
}

/** Says what was done, and offers to take it back. */
export function notifyWithUndo(text: Words, run: () => void): void {
  notify(text, { action: { label: t('editor.undo'), run, undoes: true } });
}

/** Ctrl+Z presses the newest notice's Undo. Returns whether there was one. */
export function undoNotice(): boolean {
  const notice = notices.value.findLast(({ action }) => action?.undoes);
  if (notice) withdraw(notice.text);
  notice?.action?.run();
  return notice !== undefined;
}

function NoticeView({ notice }: { notice: Notice }): JSX.Element {
  const { action, sticky } = notice;
  const text = worded(notice.text);
  const dismiss = (): void => {
    notices.value = notices.value.filter((other) => other !== notice);
  };
  useEffect(() => {
    if (sticky) return;
    const shownAt = Date.now();
    const shownMs = action ? SHOWN_WITH_ACTION_MS : Math.max(SHOWN_MS, text.length * MS_PER_LETTER);
    let timer: number | undefined;
    // Its time runs only while somebody can see it.
    const restart = (): void => {
      clearTimeout(timer);
      if (!document.hidden) timer = window.setTimeout(dismiss, shownMs);
    };
    restart();
    const stopListening = listen(document, { visibilitychange: restart });
    return () => {
      clearTimeout(timer);
      stopListening();
      // One that has been seen does not follow the player to the next screen.
      if (Date.now() - shownAt > SEEN_MS) dismiss();
    };
  }, [notice]);
  const act = (): void => {
    dismiss();
    action?.run();
  };
  return (
    <div class={sticky ? 'notice sticky' : 'notice'}>
      <p class="breakable">{text}</p>
      {action && (
        <button type="button" class="button primary" onClick={act}>
          {worded(action.label)}
        </button>
      )}
      {sticky && (
        <button type="button" class="button round quiet" aria-label={t('app.dismiss')} onClick={dismiss}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

export function Notices({ floating = false, midGame = false }): JSX.Element {
  const shown = notices.value.filter((notice) => !(midGame && notice.betweenGames));
  return (
    <div class={floating ? 'notices floating' : 'notices'} role="status">
      {shown.map((notice) => (
        <NoticeView key={worded(notice.text)} notice={notice} />
      ))}
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../engine/names';
import { t } from '../../../i18n/translate';
import type { PlaySession } from '../../../play/play-session';
import { nameOf, renameResult } from '../../../play/scoring';
import { settings, updateSettings } from '../../../storage/settings';
import { Tool } from '../../game-view/Panel';

function NameBox(props: { session: PlaySession; rank: number; wasCalled: boolean }): JSX.Element {
  const { session, rank, wasCalled } = props;
  const input = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(nameOf(session));
  useLayoutEffect(() => {
    updateSettings({ nameAsked: true });
    // The menu that called it gives the focus back as it closes.
    if (wasCalled) setTimeout(() => input.current?.focus());
  }, []);
  const rename = (typed: string): void => {
    setName(typed);
    renameResult(session, typed.trim());
  };
  return (
    <label class="name-box">
      <span>
        {t('over.rank', { rank })} <span class="unseen">{t('over.nameLabel')}</span>
      </span>
      <input
        ref={input}
        class="input"
        type="text"
        placeholder={t('over.name')}
        autocomplete="nickname"
        enterKeyHint="done"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onInput={(event) => rename(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          event.currentTarget.closest('.panel')?.querySelector<HTMLElement>('.primary')?.focus();
        }}
      />
    </label>
  );
}

/** The first score in a top ten asks for a name. Later ones have a `tool` that brings the `box` back. */
export function useNameBox(
  session: PlaySession,
  { asks = true } = {},
): { box?: ComponentChildren; tool?: ComponentChildren } {
  const [shown, show] = useState<'asked' | 'called' | null>(() =>
    !asks || settings.peek().nameAsked || nameOf(session) ? null : 'asked',
  );
  const rank = session.placing.value?.rank;
  if (!rank) return {};
  if (shown) return { box: <NameBox session={session} rank={rank} wasCalled={shown === 'called'} /> };
  return { tool: <Tool label={t('over.rename')} icon={{ name: 'pencil' }} onClick={() => show('called')} /> };
}

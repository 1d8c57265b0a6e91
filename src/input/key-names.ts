import { signal } from '@preact/signals';
import { hasMessage, t } from '../i18n/translate';
import { listen } from '../platform/listen';
import { settings } from '../storage/settings';
import { usCharacter } from './key-events';

const SYMBOLS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Add: '+',
  Subtract: '−',
  Multiply: '×',
  Divide: '÷',
  Decimal: '.',
};

/** What each key types on the keyboard in use, as far as that is known. */
const layout = signal<Readonly<Record<string, string>>>({});

/** Notes what the key types, and returns it. Only Chromium tells a page the layout; elsewhere presses do. */
export function learnKey({
  code,
  key,
  shiftKey,
  altKey,
  ctrlKey,
  metaKey,
}: KeyboardEvent): string | undefined {
  if (!code || !/^[^\s\p{C}]$/u.test(key ?? '') || altKey || ctrlKey || metaKey) return undefined;
  if (shiftKey && key === key.toLowerCase()) return undefined;
  const typed = key.toLowerCase();
  // After a switch of layouts, another key may still be noted for this character.
  const others = Object.entries(layout.value).filter(([, character]) => character !== typed);
  if (layout.value[code] !== typed && !code.startsWith('Numpad'))
    layout.value = { ...Object.fromEntries(others), [code]: typed };
  return key;
}

/** For a shortcut that is named by a letter: the key that types it if that is free, or else the key in its US place. */
export function codeOfLetter(letter: string, isFree: (code: string) => boolean): string {
  const typing = Object.keys(layout.value).findLast((code) => layout.value[code] === letter);
  return typing && isFree(typing) ? typing : `Key${letter.toUpperCase()}`;
}

function readLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap?.().then(
    (map) => {
      layout.value = { ...Object.fromEntries(map), ...layout.value };
    },
    // It is refused inside another site's frame.
    () => undefined,
  );
}

if (typeof window !== 'undefined') {
  readLayout();
  listen(window, {
    focus() {
      layout.value = {};
      readLayout();
    },
  });
}

/** The key as the player's own keyboard labels it. */
export function keyName(code: string): string {
  const worded = `key.${code}`;
  if (hasMessage(worded)) return t(worded);
  if (code.startsWith('Numpad')) return t('key.numpad', { key: keyName(code.slice('Numpad'.length)) });
  // The top row bears its digits even where they need Shift.
  const typed = code.startsWith('Digit') ? undefined : (layout.value[code] ?? settings.value.keyLabels[code]);
  const character = typed ?? usCharacter(code);
  if (!character) return SYMBOLS[code] ?? code;
  // The capital of ß is two letters.
  return character.toUpperCase().length === character.length ? character.toUpperCase() : character;
}

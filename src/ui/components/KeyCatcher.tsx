import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/translate';
import { codeOf } from '../../input/key-events';
import { learnKey } from '../../input/key-names';
import { isModifier, isShortcut } from '../../input/keyboard';
import { settings, updateSettings } from '../../storage/settings';
import { Dialog } from './Dialog';

interface KeyCatcherProps {
  /** What the key is for, in words. */
  readonly action: string;
  onKey(code: string): void;
  onClose(): void;
}

/** Asks for a key to be pressed. */
export function KeyCatcher({ action, onKey, onClose }: KeyCatcherProps): JSX.Element {
  const [refused, setRefused] = useState(false);
  const catchKey = (_key: string, event: KeyboardEvent): boolean => {
    const code = codeOf(event);
    if (!code || event.repeat || code === 'Escape' || code === 'Tab') return false;
    // macOS reports Caps Lock as held for as long as its light is on.
    const isSystems = code === 'CapsLock' || (isModifier(code) && !code.startsWith('Shift'));
    if (isShortcut(event) || isSystems) {
      setRefused(true);
      return false;
    }
    const label = learnKey(event);
    if (label) updateSettings({ keyLabels: { ...settings.value.keyLabels, [code]: label } });
    onKey(code);
    onClose();
    return true;
  };
  return (
    <Dialog title={t('keys.catchTitle', { action })} onClose={onClose} shortcut={catchKey}>
      <p>{t('keys.catch')}</p>
      {refused && (
        <p class="error" role="alert">
          {t('keys.refused')}
        </p>
      )}
    </Dialog>
  );
}

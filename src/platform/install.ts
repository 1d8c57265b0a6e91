import { signal } from '@preact/signals';

/** `prompt`: the browser will install it when asked. `ios`: the player must use Share, then Add to Home Screen. */
export type InstallOffer = 'none' | 'prompt' | 'ios';

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

export function isIos(): boolean {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** Whether this is the installed app, and not a browser's tab. */
export function isInstalled(): boolean {
  return (
    (navigator as { standalone?: boolean }).standalone || matchMedia('(display-mode: standalone)').matches
  );
}

export const installOffer = signal<InstallOffer>(isIos() && !isInstalled() ? 'ios' : 'none');
let promptEvent: InstallPromptEvent | null = null;

// The event comes once, soon after loading, so this module belongs in the first download.
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  promptEvent = event as InstallPromptEvent;
  installOffer.value = 'prompt';
});
addEventListener('appinstalled', () => {
  installOffer.value = 'none';
});

/** Call it from a click. A browser lets each of its offers be used once. */
export async function promptInstall(): Promise<void> {
  const event = promptEvent;
  if (!event) return;
  promptEvent = null;
  installOffer.value = 'none';
  await event.prompt().catch(() => undefined);
}

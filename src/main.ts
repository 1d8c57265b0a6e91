// The shared styles come first, so that a screen's own override them.
import './ui/components/theme.css';
import './ui/components/common.css';
import { computed } from '@preact/signals';
import { createElement, render } from 'preact';
import { message } from './engine/message';
import { chooseLanguage } from './i18n/load';
import { driveMenus } from './input/gamepad-menus';
import { watchGamepads } from './input/gamepads';
import { watchKeyboard } from './input/keyboard';
import { watchSwipes } from './input/swipe';
import { watchTaps } from './input/tap-covers';
import { guardComposition } from './platform/composition';
import { type PwaListeners, startPwa } from './platform/update';
import { exposeState } from './play/on-screen';
import { loadSettings, settings } from './storage/settings';
import { readTabNote } from './storage/tab-notes';
import { App, preload } from './ui/App';
import { reloadSafely } from './ui/backup/unsaved';
import { followAppearance } from './ui/components/appearance';
import { notify } from './ui/components/notices';
import { watchForErrors } from './ui/ErrorScreen';
import { NoLanguage, tellNeedsConnection } from './ui/NeedsConnection';
import { currentRoute, goUp, startRouter } from './ui/routes';
import { watchStorage } from './ui/storage-notices';
import { mendTranslatedText } from './ui/translated-text';

watchForErrors();
exposeState();
guardComposition();
watchKeyboard();
watchTaps();
watchSwipes();
watchGamepads((input) => driveMenus(input, goUp));
startRouter();
followAppearance();
watchStorage();

function offerUpdate(apply: () => void): void {
  const run = async (): Promise<unknown> => (await reloadSafely(apply)) || offerUpdate(apply);
  notify(message('app.updateReady'), {
    action: { label: message('app.update'), run },
    sticky: true,
    betweenGames: true,
  });
}

const firstScreen = preload(currentRoute.peek());
const pwaListeners: PwaListeners = {
  onOfflineReady: () => notify(message('app.offlineReady')),
  onUpdateReady: offerUpdate,
};

// The code that enters a result comes with the play screen.
const unfinished =
  readTabNote('result') && import('./storage/pending-writes').then(({ finishWriting }) => finishWriting());
const followLanguage = (): Promise<void> => chooseLanguage(settings.peek().language);
const words = loadSettings().then(followLanguage, followLanguage);
void Promise.allSettled([words, unfinished]).then(async ([{ status }]) => {
  // check-browser.js takes it away in a browser that is too old.
  const root = document.getElementById('app');
  if (!root) return;
  mendTranslatedText(root);
  if (status === 'rejected') return render(createElement(NoLanguage, null), root);
  const changeLanguage = (): Promise<void> => followLanguage().catch(tellNeedsConnection);
  computed(() => settings.value.language).subscribe(changeLanguage);
  addEventListener('languagechange', changeLanguage);
  render(createElement(App, null), root);
  // The download for offline play would slow the first screen's own.
  await firstScreen;
  startPwa(pwaListeners);
});

// The shared styles come first, so that a screen's own override them.
import './ui/components/theme.css';
import './ui/components/common.css';
import { createElement, render } from 'preact';
import { message } from './engine/message';
import { chooseLanguage } from './i18n/load';
import { driveMenus } from './input/gamepad-menus';
import { watchGamepads } from './input/gamepads';
import { watchKeyboard } from './input/keyboard';
import { watchSwipes } from './input/swipe';
import { watchTaps } from './input/tap-covers';
import { guardComposition } from './platform/composition';
import { startPwa } from './platform/update';
import { exposeState } from './play/on-screen';
import { loadSettings, settings } from './storage/settings';
import { readTabNote } from './storage/tab-notes';
import { App } from './ui/App';
import { followAppearance } from './ui/components/appearance';
import { notify } from './ui/components/notices';
import { watchForErrors } from './ui/ErrorScreen';
import { goUp, startRouter } from './ui/routes';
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

startPwa({
  onOfflineReady: () => notify(message('app.offlineReady')),
  onUpdateReady: (apply) =>
    notify(message('app.updateReady'), {
      action: { label: message('app.update'), run: apply },
      sticky: true,
      betweenGames: true,
    }),
});

const unfinished =
  readTabNote('result') && import('./storage/pending-writes').then(({ finishWriting }) => finishWriting());
const followLanguage = (): Promise<void> => chooseLanguage(settings.peek().language);
const words = loadSettings().finally(followLanguage);
void Promise.allSettled([words, unfinished]).then(() => {
  // check-browser.js takes it away in a browser that is too old.
  const root = document.getElementById('app');
  if (!root) return;
  settings.subscribe(followLanguage);
  addEventListener('languagechange', followLanguage);
  mendTranslatedText(root);
  render(createElement(App, null), root);
});

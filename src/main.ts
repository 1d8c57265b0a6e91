import { createElement, render } from 'preact';
import { exposeState } from './play/on-screen';
import { startPwa } from './pwa/update';
import { loadSettings } from './storage/settings';
import { readTabNote } from './storage/tab-notes';
import { onStorageTrouble } from './storage/trouble';
import { App } from './ui/App';
import { followAppearance } from './ui/common/appearance';
import { notify } from './ui/common/notices';
import { watchForErrors } from './ui/ErrorScreen';
import { goUp, startRouter } from './ui/router';
import './ui/common/theme.css';
import './ui/common/common.css';

watchForErrors();
exposeState();
startRouter();
followAppearance();
onStorageTrouble((message) => notify(message, { sticky: true }));

startPwa({
  onOfflineReady: () => notify('Ready to play offline.'),
  onUpdateReady: (apply) =>
    notify('A new version is ready.', {
      action: { label: 'Update', run: apply },
      sticky: true,
      betweenGames: true,
    }),
});

addEventListener('gamepadconnected', async () => (await import('./input/gamepad-menus')).driveMenus(goUp), {
  once: true,
});

const unfinished =
  readTabNote('result') && import('./storage/last-word').then(({ finishWriting }) => finishWriting());
void Promise.allSettled([loadSettings(), unfinished]).then(() =>
  render(createElement(App, null), document.getElementById('app') as HTMLElement),
);

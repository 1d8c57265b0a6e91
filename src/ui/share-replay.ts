import type { Recording } from '../engine/recording';
import { pack } from '../formats/link-code';
import { writeReplay } from '../formats/replay-file';
import { findGame } from '../games';
import { gameText } from '../i18n/game-words';
import { t } from '../i18n/translate';
import { saveFile } from '../platform/save-file';
import { tellIfRefused } from './components/refusals';
import { shareLink } from './components/share-link';
import { absoluteLink, navigate } from './routes';

async function addressOf(recording: Recording): Promise<string> {
  return `#/replay/${await pack(writeReplay(recording))}`;
}

export function openReplay(recording: Recording): Promise<void> {
  return tellIfRefused(async () => navigate(await addressOf(recording)));
}

export function shareReplay(recording: Recording): Promise<void> {
  return tellIfRefused(async () =>
    shareLink({
      title: t('replay.shareTitle'),
      text: gameText(findGame(recording.setup.game), 'shareText', {
        steps: recording.steps,
        assist: Boolean(recording.assist),
        score: recording.score,
        game: findGame(recording.setup.game).name,
      }),
      url: absoluteLink(await addressOf(recording)),
    }),
  );
}

export function saveReplay(recording: Recording): Promise<void> {
  const name = `snake-garden-${recording.setup.game}-${recording.score}.json`;
  return tellIfRefused(() => saveFile(name, writeReplay(recording), 'application/json'));
}

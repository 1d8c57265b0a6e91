import type { Recording } from '../../engine/recording';
import { writeReplay } from '../../engine/replay-file';
import { findGame } from '../../games';
import { pack } from '../../sharing/pack';
import { saveFile } from '../../sharing/save-file';
import { shareLink } from '../../sharing/share-link';
import { tellIfRefused } from '../common/refusals';
import { absoluteLink } from '../router';

export function shareReplay(recording: Recording): Promise<void> {
  return tellIfRefused(async () =>
    shareLink({
      title: 'A Snake Garden replay',
      text: `${recording.score} in ${findGame(recording.setup.game).name}. Can you beat it?`,
      url: absoluteLink(`#/replay/${await pack(writeReplay(recording))}`),
    }),
  );
}

export function saveReplay(recording: Recording): Promise<void> {
  const name = `snake-garden-${recording.setup.game}-${recording.score}.json`;
  return tellIfRefused(() => saveFile(name, writeReplay(recording), 'application/json'));
}

import type { RecordedGame } from '../engine/recorded-game';
import type { Recording } from '../engine/recording';
import { resultOfRun } from '../engine/run-result';
import { writeReplay } from '../formats/replay-file';
import { gameText } from '../i18n/game-words';
import { t } from '../i18n/translate';
import { saveFile } from '../platform/save-file';
import { replayAddress, shareChallenge } from './challenge/share-challenge';
import { tellIfRefused } from './components/refusals';
import { shareLink } from './components/share-link';
import { contestantsIn, resultText } from './game-view/match/contestants';
import { absoluteLink } from './routes';

/** No run can do better, so it is shown to a friend and challenges nobody. */
function hasFullBasket({ game, setup, world }: RecordedGame): boolean {
  return world.phase === 'won' && Boolean(game.basket?.(setup.options));
}

function summary({ steps, score, assist = false, people }: Recording, end: RecordedGame): string {
  const { game } = end;
  if (hasFullBasket(end)) return `${game.name} · ${t('challenge.points', { score })}`;
  if (!game.multiplayer) return gameText(game, 'shareText', { steps, assist, score, game: game.name });
  return t('match.shareText', { game: game.name, result: resultText(end, contestantsIn(end, people)) });
}

/** Names that the sender cannot see in a link or a file stay on the device. */
function withoutNames(recording: Recording): Recording {
  return { ...recording, people: recording.people?.map(({ profile, look }) => ({ profile, look })) };
}

/** `end` is the game as the recording leaves it. The player's own run of a game for one goes as a challenge. */
export function shareReplay(recording: Recording, end: RecordedGame, isOwn: boolean | undefined): void {
  if (isOwn && !end.game.multiplayer && !hasFullBasket(end))
    return void shareChallenge({ recording, result: resultOfRun(end.world) });
  shareLink({
    makeLink: async () => ({
      title: t('replay.shareTitle'),
      text: summary(recording, end),
      url: absoluteLink(await replayAddress(end.game, withoutNames(recording))),
    }),
  });
}

export function saveReplay(recording: Recording): Promise<void> {
  const name = `snake-garden-${recording.setup.game}-${recording.score}.json`;
  return tellIfRefused(() => saveFile(name, writeReplay(withoutNames(recording)), 'application/json'));
}

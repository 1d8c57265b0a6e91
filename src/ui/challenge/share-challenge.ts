import type { Game } from '../../engine/game';
import type { Recording } from '../../engine/recording';
import { compareRuns } from '../../engine/run-result';
import type { Challenge, Rival } from '../../formats/challenge';
import { packReplay } from '../../formats/challenge-link';
import { loadGame } from '../../games';
import { shortDate } from '../../i18n/dates';
import { gameText } from '../../i18n/game-words';
import { t } from '../../i18n/translate';
import { loadFriendRuns } from '../../storage/friend-runs';
import { type CheckedRun, sendChallenge } from '../../storage/rivalry';
import { shareLink } from '../components/share-link';
import { absoluteLink } from '../routes';
import { puzzleLines } from './puzzle-lines';
import { marksOf, resultText } from './words';

export async function replayAddress(
  game: Game,
  recording: Recording,
  challenge?: Challenge,
): Promise<string> {
  return `#/replay/${await packReplay(game, recording, challenge)}`;
}

/** The first line of a message with a challenge in it. */
export function greeting({ from: { name }, reply }: Challenge): string {
  return name && t(reply ? 'challenge.answer' : 'challenge.from', { name });
}

function boast(game: Game, { recording, result }: CheckedRun, answers?: Rival): string {
  const { steps, score, assist = false, hinted } = recording;
  if (answers?.result && compareRuns(result, answers.result) < 0)
    return `${[game.name, resultText(result), ...marksOf(recording)].join(' · ')}\n🏆 ${t('challenge.won')}`;
  if (result.stars === 0) return `${game.name} · ${resultText(result)}`;
  const text = gameText(game, 'shareText', { steps, assist, score, game: game.name });
  return hinted ? `${text}\n💡 ${t('journey.hinted')}` : text;
}

interface Occasion {
  readonly day?: string;
  /** The challenge that this is sent back to. */
  readonly answers?: Rival;
  /** The message, in place of the usual one. */
  readonly lines?: () => Promise<string>;
}

/** Shares a run of the player's own, under their name. */
export function shareChallenge(run: CheckedRun, { lines, ...occasion }: Occasion = {}): void {
  shareLink({
    isSigned: true,
    async makeLink() {
      const game = await loadGame(run.recording.setup.game);
      const challenge = await sendChallenge(run, occasion);
      const { puzzleDate } = run.recording.setup;
      const result = puzzleDate
        ? await puzzleLines(puzzleDate, run.recording)
        : boast(game, run, occasion.answers);
      const day = occasion.day && `${t('daily.title')} · ${shortDate(occasion.day)}`;
      const text = (await lines?.()) ?? [greeting(challenge), day, result].filter(Boolean).join('\n');
      const url = absoluteLink(await replayAddress(game, run.recording, challenge));
      return { title: t('challenge.title'), text, url };
    },
  });
}

/** Answers with the best try at that challenge, which is the one that counts. */
export async function sendBack(rival: Rival, latest: CheckedRun): Promise<void> {
  const { mine } = await loadFriendRuns(rival.from.id);
  const { recording, result } =
    mine?.answers?.run === rival.run && compareRuns(mine.result, latest.result) > 0 ? mine : latest;
  shareChallenge({ recording, result }, { day: rival.day, answers: rival });
}

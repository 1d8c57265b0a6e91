import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../../../engine/game';
import type { Level } from '../../../../engine/level';
import type { Message } from '../../../../engine/message';
import { readyToPlay, refusal } from '../../../../formats/levels/fit';
import { t } from '../../../../i18n/translate';
import { isLoadError } from '../../../../platform/load-error';
import { RemotePilot } from '../../../../play/remote-pilot';
import { Dialog } from '../../../components/Dialog';
import { type Finding, NOTHING_YET, search, TRIES } from './search';

const SEARCH_MS = 30_000;
/** In a longer wait the device was asleep, which uses up none of the search's time. */
const LONGEST_BATCH_MS = 5000;

function verdict(game: Game, { won, tries, score, unfinished }: Finding): Message {
  const params = { game: game.name, tries, score };
  if (!won) return { code: unfinished ? 'winnable.outOfTime' : 'winnable.notFound', params };
  const hasExit = game.layouts?.use === 'replace' || game.layouts?.hasPieces;
  return { code: hasExit ? 'winnable.cleared' : 'winnable.filled', params };
}

export function WinnableDialog({
  game,
  level,
  onClose,
}: {
  game: Game;
  level: Level;
  onClose(): void;
}): JSX.Element {
  const [ready] = useState(() => readyToPlay([level]));
  const [{ best, progress }, setSoFar] = useState({ best: NOTHING_YET, progress: 0 });
  const [answer, setAnswer] = useState<Message | null>(() => refusal(game, ready));
  useEffect(() => {
    if (answer) return;
    const pilot = new RemotePilot();
    let [spent, last] = [0, Date.now()];
    search(pilot, game, ready[0], (best) => {
      spent += Math.min(Date.now() - last, LONGEST_BATCH_MS) / SEARCH_MS;
      last = Date.now();
      setSoFar({ best, progress: Math.max(spent, (best.tries - 1) / TRIES) });
      return spent < 1;
    }).then(
      (found) => setAnswer(verdict(game, found)),
      (error) => setAnswer({ code: isLoadError(error) ? 'app.needsConnection' : 'winnable.failed' }),
    );
    return () => pilot.stop();
  }, []);
  const footer = (
    <button type="button" class="button" onClick={onClose}>
      {answer ? t('editor.done') : t('editor.cancel')}
    </button>
  );
  return (
    <Dialog title={t('editor.canBeWon')} footer={footer} onClose={onClose}>
      <p role="status">{answer ? t(answer) : t('winnable.playing', { game: game.name })}</p>
      {!answer && (
        <>
          <progress aria-label={t('winnable.search')} value={progress} />
          <p class="muted">{t('winnable.soFar', { tries: best.tries, score: best.score })}</p>
        </>
      )}
    </Dialog>
  );
}

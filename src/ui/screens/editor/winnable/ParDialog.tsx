import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../../../engine/game';
import type { Message } from '../../../../engine/message';
import { readyToPlay, refusal } from '../../../../formats/levels/fit';
import type { Solution } from '../../../../games/journey/search/solver';
import { t } from '../../../../i18n/translate';
import { isLoadError } from '../../../../platform/load-error';
import { startSearchWorker } from '../../../../play/remote-search';
import { Dialog } from '../../../components/Dialog';
import type { EditorState } from '../editor-state';

export function verdict(solution: Solution): Message {
  if (solution.outcome === 'solved')
    return { code: 'winnable.par.solved', params: { par: solution.moves.length } };
  if (solution.outcome === 'no-solution') return { code: 'winnable.par.noSolution' };
  return { code: 'winnable.par.gaveUp', params: { states: solution.states, limit: solution.limit } };
}

/** Searches for a puzzle's shortest solution, and gives the level that par. */
export function ParDialog({
  game,
  editor,
  onClose,
}: {
  game: Game;
  editor: EditorState;
  onClose(): void;
}): JSX.Element {
  const [ready] = useState(() => readyToPlay([editor.level]));
  const [{ states, share }, setProgress] = useState({ states: 0, share: 0 });
  const [answer, setAnswer] = useState<Message | null>(() => refusal(game, ready));
  useEffect(() => {
    if (answer) return;
    const worker = startSearchWorker();
    worker
      .call((search) => search.solve(ready[0], proxy(setProgress)))
      .then(
        (found) => {
          const { par, ...level } = editor.level;
          if (found.outcome === 'solved' && par !== found.moves.length)
            editor.edit({ ...level, par: found.moves.length });
          if (found.outcome === 'no-solution' && par) editor.edit(level);
          setAnswer(verdict(found));
        },
        (error) => setAnswer({ code: isLoadError(error) ? 'app.needsConnection' : 'winnable.par.failed' }),
      );
    return worker.stop;
  }, [answer]);
  const footer = (
    <button type="button" class="button" onClick={onClose}>
      {answer ? t('editor.done') : t('editor.cancel')}
    </button>
  );
  return (
    <Dialog title={t('editor.findPar')} footer={footer} onClose={onClose}>
      <p role="status">{answer ? t(answer) : t('winnable.par.searching')}</p>
      {!answer && (
        <>
          <progress aria-label={t('winnable.search')} value={share} />
          <p class="muted">{t('winnable.par.soFar', { states })}</p>
        </>
      )}
    </Dialog>
  );
}

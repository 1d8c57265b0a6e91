import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../../engine/game';
import type { Level } from '../../../engine/level';
import { LONGEST_NAME } from '../../../engine/names';
import { packLevels } from '../../../formats/level-link';
import { readyToPlay, refusal } from '../../../formats/levels/fit';
import { t } from '../../../i18n/translate';
import type { Link } from '../../../platform/send-link';
import { runOnLevel } from '../../../play/own-level-bests';
import { startSearchWorker } from '../../../play/remote-search';
import { loadOwnLevelRuns } from '../../../storage/own-level-runs';
import { type CheckedRun, sendChallenge } from '../../../storage/rivalry';
import { greeting } from '../../challenge/share-challenge';
import { resultText } from '../../challenge/words';
import { TextField } from '../../components/form-controls';
import { ShareDialog } from '../../components/ShareDialog';
import { showShareDialog } from '../../components/share-link';
import { absoluteLink } from '../../routes';
import { kindOf, titleOf } from './labels';
import { verdict } from './winnable/ParDialog';

/** What is known of the level's par, and the maker's run if one travels with it. */
interface Measured {
  readonly par?: number;
  readonly run?: CheckedRun;
  readonly note?: string;
}

/** A puzzle's par is searched for, and its solution stays here. Elsewhere the maker's best run sets the mark. */
function useMeasured(game: Game, level: Level): Measured | null {
  const [measured, setMeasured] = useState<Measured | null>(null);
  useEffect(() => {
    const ready = readyToPlay([level]);
    const fault = refusal(game, ready);
    const { par } = level;
    if (fault) return setMeasured({ par, note: t(fault) });
    if (!level.puzzle)
      return void loadOwnLevelRuns(game, [level]).then(([run]) => {
        if (!run) setMeasured({ par, note: game.stars && !par ? t('level.playFirst') : undefined });
        else {
          const best = game.stars && Math.min(par ?? run.result.steps, run.result.steps);
          setMeasured({ par: best, run, note: t('level.yourRun', { result: resultText(run.result) }) });
        }
      });
    const worker = startSearchWorker();
    worker
      .call((search) =>
        search.solve(
          ready[0],
          proxy(() => {}),
        ),
      )
      .then(
        (found) =>
          setMeasured({
            par:
              found.outcome === 'solved'
                ? found.moves.length
                : found.outcome === 'no-solution'
                  ? undefined
                  : par,
            note: t(verdict(found)),
          }),
        () => setMeasured({ par, note: t('winnable.par.failed') }),
      );
    return worker.stop;
  }, []);
  return measured;
}

interface ShareLevelProps {
  readonly game: Game;
  readonly level: Level;
  /** Hears the level with its new name or par. */
  readonly onChange?: (level: Level) => void;
  onClose(): void;
}

function ShareLevel({ game, level: given, onChange, onClose }: ShareLevelProps): JSX.Element {
  const [name, setName] = useState(given.name);
  const measured = useMeasured(game, given);
  const { par: givenPar, ...rest } = given;
  const par = measured ? measured.par : givenPar;
  const level = { ...rest, name, ...(par && { par }) };
  const close = (): void => {
    if (name !== given.name || par !== givenPar) onChange?.(level);
    onClose();
  };

  const makeLink = async (): Promise<Link> => {
    const run = measured?.run ? runOnLevel(game, measured.run.recording, level) : null;
    const challenge = await sendChallenge(run);
    const facts = [titleOf(level), kindOf(level), par && t('editor.par', { par })]
      .filter(Boolean)
      .join(' · ');
    return {
      title: t('editor.shareTitle', { title: titleOf(level) }),
      text: [greeting(challenge), facts].filter(Boolean).join('\n'),
      url: absoluteLink(`#/level/${await packLevels([level], '', { challenge, recording: run?.recording })}`),
    };
  };
  const note = measured ? measured.note : level.puzzle && t('winnable.par.searching');
  return (
    <ShareDialog makeLink={measured && makeLink} isSigned inputs={[name]} onClose={close}>
      <TextField label={t('level.name')} maxLength={LONGEST_NAME} value={name} onChange={setName} />
      <p class="muted" role="status" hidden={!note}>
        {note}
      </p>
    </ShareDialog>
  );
}

/** Asks for the level's name and the maker's, works out the par, and shares the level as a challenge. */
export function shareLevel(game: Game, level: Level, onChange?: (level: Level) => void): void {
  showShareDialog((close) => <ShareLevel game={game} level={level} onChange={onChange} onClose={close} />);
}

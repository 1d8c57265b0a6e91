import { useMemo } from 'preact/hooks';
import { t } from '../../../../i18n/translate';
import type { LoopUpdate } from '../../../../play/game-loop';
import type { Save } from '../../../../storage/saves';
import { useInputContext } from '../../../components/use-input-context';
import type { Live, Parts } from '../parts';
import { HintArrow } from './HintArrow';
import { Narrator } from './Narrator';
import { PuzzleButtons } from './PuzzleButtons';
import { type PuzzleAction, puzzleControls } from './puzzle-controls';
import { hintText, useHint } from './use-hint';
import { useSpeech } from './use-speech';
import './puzzle.css';

function wasRefused(update: LoopUpdate): boolean {
  return update.type === 'step' && update.events.some(({ type }) => type === 'blocked');
}

/** For a level whose steps can be taken back: Undo, Restart, hints, and each move in words. */
export function usePuzzle({ session, begin, fit, steer }: Live, parts: Parts): Partial<Parts> {
  const { loop, run, launch } = session;
  const { hint, askForHint } = useHint(session);
  const { speech, describe } = useSpeech(session, hint);
  const isBlocked = useMemo(() => loop.derive(() => wasRefused(loop.update.value)), [loop]).value;
  /** The tries that Restart has ended, the latest last. Undo at the start goes back into them. */
  const tries = useMemo((): Save[] => [], [run.setup.level]);

  const restart = (): void => {
    if (session.isUnderWay) tries.push(session.toSave());
    void begin(launch, { asks: false });
  };
  const act = (action: PuzzleAction): void => {
    if (action === 'undo' && run.world.step === 0 && tries.length > 0)
      void begin(launch, { from: tries.pop() });
    else if (action === 'undo') loop.command('undo');
    else if (action === 'restart') restart();
    else if (action === 'hint') askForHint();
    else describe();
  };
  useInputContext(puzzleControls(loop, act));
  if (!run.canUndo) return {};

  const said = (hint && hintText(hint)) || (isBlocked && t('journey.say.blocked'));
  return {
    message: said || parts.message,
    overlay: fit && hint?.outcome === 'move' && <HintArrow scene={loop.scene} move={hint.move} fit={fit} />,
    // Its name would stand over those words.
    panels: said ? { ...parts.panels, title: null } : parts.panels,
    buttons: <PuzzleButtons session={session} onSteer={steer} onAct={act} />,
    announcer: <Narrator loop={loop} speech={speech} />,
  };
}

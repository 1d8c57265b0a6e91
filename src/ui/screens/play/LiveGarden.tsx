import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { chapterOf, GARDENS, isChapterOpen } from '../../../games/journey/chapters';
import { t } from '../../../i18n/translate';
import type { LoopUpdate } from '../../../play/game-loop';
import type { GameSaver } from '../../../play/game-saver';
import type { Mode } from '../../../play/live-loop';
import type { LevelBest } from '../../../storage/level-bests';
import { FieldView } from '../../game-view/FieldView';
import { GameFrame } from '../../game-view/GameFrame';
import { Hud } from '../../game-view/Hud';
import { starsAmong, useGardenBests } from '../journey/progress';
import { Announcer } from './Announcer';
import { Countdown } from './Countdown';
import { FirstTurn } from './FirstTurn';
import { OverPanel } from './OverPanel';
import { PausePanel } from './PausePanel';
import { HintArrow } from './puzzle/HintArrow';
import { Narrator } from './puzzle/Narrator';
import { PuzzleButtons } from './puzzle/PuzzleButtons';
import { type PuzzleAction, puzzleControls } from './puzzle/puzzle-controls';
import { hintText, useHint } from './puzzle/use-hint';
import { useSpeech } from './puzzle/use-speech';
import { ClearedPanel, CrashPanel, type Onward, ReadyPanel, titleOf } from './stars/panels';
import { TouchButtons } from './TouchButtons';
import { LATE_PRESS_MS, type LiveGameProps, PauseButton, useLiveGame } from './use-live-game';
import { useSlowMotion } from './use-slow-motion';
import { useTicker } from './use-ticker';
import './puzzle/puzzle.css';

function onwardFrom(
  { run: { setup, world }, launch }: GameSaver,
  bests?: ReadonlyMap<number, LevelBest>,
): Onward {
  const { level, layouts } = setup;
  if (world.phase !== 'won' || launch.daily || level >= (layouts.length || GARDENS)) return 'none';
  if (layouts.length > 0 || chapterOf(level + 1) === chapterOf(level)) return 'garden';
  // This run counts before it has been written.
  const starsOf = (garden: number): number =>
    Math.max(bests?.get(garden)?.stars ?? 0, garden === level ? (world.rating?.stars ?? 0) : 0);
  return isChapterOpen(chapterOf(level + 1), starsOf) ? 'chapter' : 'locked';
}

function wasRefused(update: LoopUpdate): boolean {
  return update.type === 'step' && update.events.some(({ type }) => type === 'blocked');
}

/** A garden on the screen, in real time or as a puzzle. */
export function LiveGarden({ saver, begin }: LiveGameProps): JSX.Element {
  const { loop, run, launch } = saver;
  const mode = loop.mode.value;
  const isPuzzle = loop.movesByPress;
  const [turned, setTurned] = useState(false);
  const slowMotion = useSlowMotion(saver);
  const ticker = useTicker(saver);
  const bests = useGardenBests();
  const onward = onwardFrom(saver, bests);
  const otherStars = starsAmong(bests) - (bests?.get(run.setup.level)?.stars ?? 0);
  const { hint, askForHint } = useHint(saver);
  const { speech, describe } = useSpeech(saver, hint, turned);

  const isBlocked = useMemo(() => loop.derive(() => wasRefused(loop.update.value)), [loop]).value;

  const again = (): void => void begin(launch);
  const next = (): void =>
    void begin({ ...launch, ghost: undefined, rules: undefined, level: run.setup.level + 1 });
  const goOn = (): void => {
    // The press that came just after the last step must not wipe the stars away.
    if (isPuzzle && loop.stillMs < LATE_PRESS_MS) return;
    if (onward === 'garden' || onward === 'chapter') next();
    else again();
  };
  const act = (action: PuzzleAction): void => {
    if (action === 'undo') loop.command('undo');
    else if (action === 'restart') void begin(launch, { asks: false });
    else if (action === 'hint') askForHint();
    else describe();
  };

  const shown = slowMotion.loop ?? loop;
  const { surface, fit, setFit, steer } = useLiveGame(
    saver,
    false,
    {
      again: goOn,
      special: () => loop.pause(),
      skip: slowMotion.loop ? slowMotion.stop : null,
      seats: isPuzzle ? puzzleControls(act) : undefined,
    },
    shown,
  );

  const ended = { saver, onAgain: again, onSlowMotion: slowMotion.start };
  const Ending = launch.daily ? OverPanel : run.world.phase === 'won' ? ClearedPanel : CrashPanel;
  const panels: Record<Mode, JSX.Element | null> = {
    title: isPuzzle ? null : <ReadyPanel key={saver.id} saver={saver} onStart={() => steer('forward')} />,
    playing: null,
    paused: <PausePanel saver={saver} onNewGame={again} />,
    finished: <Ending key={saver.id} {...ended} onward={onward} otherStars={otherStars} onNext={next} />,
  };
  const puzzleMessage =
    (hint && hintText(hint, turned)) ||
    (isBlocked && t('journey.say.blocked')) ||
    (mode === 'title' && isPuzzle && t('journey.puzzleTitle', { title: titleOf(saver) }));

  return (
    <GameFrame game={run.game} title={run.game.name} surface={surface}>
      <Hud loop={shown} message={slowMotion.loop ? t('play.slowMotion') : puzzleMessage || ticker}>
        <PauseButton loop={loop} />
      </Hud>
      <FieldView
        loop={shown}
        onFit={(fitted) => {
          setFit(fitted);
          setTurned(fitted.turned);
        }}
        panel={!slowMotion.loop && panels[mode]}
      >
        {fit && <Countdown loop={loop} turned={turned} />}
        {fit && hint?.outcome === 'move' && <HintArrow scene={loop.scene} move={hint.move} fit={fit} />}
        {!isPuzzle && <FirstTurn loop={loop} />}
      </FieldView>
      {isPuzzle ? (
        <>
          <PuzzleButtons loop={loop} onSteer={steer} onAct={act} />
          <Narrator loop={loop} turned={turned} speech={speech} />
        </>
      ) : (
        <>
          <TouchButtons loop={loop} onPress={steer} />
          <Announcer loop={loop} />
        </>
      )}
    </GameFrame>
  );
}

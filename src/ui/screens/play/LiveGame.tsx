import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { KeyAction } from '../../../engine/game';
import { changedOptions, type Options } from '../../../engine/options';
import { t } from '../../../i18n/translate';
import type { Launch } from '../../../play/launch';
import type { Mode } from '../../../play/live-loop';
import { bestOf } from '../../../storage/scores';
import { updateGameSetting } from '../../../storage/settings';
import { useLoaded } from '../../components/use-loaded';
import { FieldView } from '../../game-view/FieldView';
import { GameFrame } from '../../game-view/GameFrame';
import { Hud } from '../../game-view/Hud';
import { goUp } from '../../routes';
import { Announcer } from './Announcer';
import { Countdown } from './Countdown';
import { Celebrations } from './celebration/lazy';
import { controlsOf } from './control-target';
import { type DialogName, PlayDialog } from './dialogs';
import { FirstTurn } from './FirstTurn';
import { restoreLevels, takesLoadedLevels } from './own-levels';
import { PausePanel } from './PausePanel';
import { TitlePanel } from './TitlePanel';
import { TouchButtons } from './TouchButtons';
import { LATE_PRESS_MS, type LiveGameProps, PauseButton, useLiveGame } from './use-live-game';
import { useSlowMotion } from './use-slow-motion';
import { useTicker } from './use-ticker';

/** A game on the screen: the field, its score line, the controls, and the panel for its mode. */
export function LiveGame({ saver, begin }: LiveGameProps): JSX.Element {
  const { loop, run, launch } = saver;
  const { game } = run;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const mode = loop.mode.value;
  const best = useLoaded(async () => saver.table && (await bestOf(game.id, saver.table.key)), [saver]);
  const isOver = mode === 'finished';
  const result = useLoaded(async () => (isOver ? import('./OverPanel') : null), [isOver]) ?? null;
  const slowMotion = useSlowMotion(saver);
  const message = useTicker(saver);

  const again = (): void => {
    // Where Space jumps or steps, the press that came just too late must not wipe the result away.
    const firesInPlay = loop.movesByPress || controlsOf(run).jump;
    if (!(mode === 'finished' && firesInPlay && loop.stillMs < LATE_PRESS_MS)) void begin(launch);
  };
  /** Begins a game with options that the player has picked, and remembers them. */
  const choose = async (next: Launch & { options: Options }): Promise<boolean> => {
    const hasBegun = await begin(next);
    if (hasBegun && !next.trial)
      updateGameSetting('options', game.id, changedOptions(game.options, next.options));
    return hasBegun;
  };
  const special = (action: KeyAction): void => {
    if (action === 'leave') goUp();
    else if (action === 'pause' || action === 'title') loop.pause(action === 'title' ? 'title' : 'paused');
    else if (launch.daily || launch.slot || launch.ghost) return;
    else if (action === 'load-levels') setDialog('levels');
    else if (action === 'restore-levels') void restoreLevels(game);
    else
      void choose({
        ...launch,
        options: { ...run.setup.options, [action.toggle]: !run.setup.options[action.toggle] },
      });
  };

  const { surface, fit, setFit, steer } = useLiveGame(
    saver,
    dialog !== null,
    { again, special, skip: slowMotion.loop ? slowMotion.stop : null },
    slowMotion.loop ?? loop,
  );
  const takesLevels = takesLoadedLevels(saver);
  const own = useLoaded(async () => takesLevels && import('./LoadedLevels'), [takesLevels]);

  const start = (): void => (loop.phase === 'paused' ? loop.resume() : steer('forward'));
  const panels: Record<Mode, JSX.Element | null> = {
    title: <TitlePanel saver={saver} onStart={start} onNewGame={again} onOpen={setDialog} />,
    playing: null,
    paused: <PausePanel saver={saver} onOpen={setDialog} onNewGame={again} />,
    finished: result && (
      <result.OverPanel
        key={saver.id}
        saver={saver}
        best={best?.score ?? 0}
        begin={begin}
        onAgain={again}
        onSlowMotion={slowMotion.start}
      />
    ),
  };

  return (
    <GameFrame game={game} title={game.name} surface={surface}>
      <Hud
        loop={slowMotion.loop ?? loop}
        extra={best?.score && !game.levels ? [[t('hud.best'), best.score, 'best']] : []}
        message={slowMotion.loop ? t('play.slowMotion') : message}
      >
        <PauseButton loop={loop} />
      </Hud>
      <FieldView loop={slowMotion.loop ?? loop} onFit={setFit} panel={!slowMotion.loop && panels[mode]}>
        {fit && <Countdown loop={loop} turned={fit.turned} />}
        <FirstTurn loop={loop} />
      </FieldView>
      <Celebrations saver={saver} />
      <TouchButtons loop={loop} onPress={steer} />
      {takesLevels && own && (
        <own.LoadedLevels saver={saver} accepting={mode === 'title' && !dialog} begin={begin} />
      )}
      <Announcer loop={loop} />
      {dialog && (
        <PlayDialog
          name={dialog}
          saver={saver}
          turned={Boolean(fit?.turned)}
          choose={choose}
          onOpen={setDialog}
          onClose={() => setDialog(null)}
        />
      )}
    </GameFrame>
  );
}

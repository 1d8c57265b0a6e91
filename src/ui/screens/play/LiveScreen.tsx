import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game, KeyAction } from '../../../engine/game';
import { changedOptions } from '../../../engine/options';
import { t } from '../../../i18n/translate';
import { watchInterruptions, watchWaking } from '../../../platform/device';
import type { PlaySession } from '../../../play/play-session';
import type { Fit } from '../../../render/fit';
import { bestOf } from '../../../storage/scores';
import { updateGameSetting } from '../../../storage/settings';
import { Icon } from '../../components/Icon';
import { Notices } from '../../components/notices';
import { useLoaded } from '../../components/use-loaded';
import { FieldView } from '../../game-view/FieldView';
import { GameFrame } from '../../game-view/GameFrame';
import { Hud } from '../../game-view/Hud';
import { LevelCard } from '../../game-view/LevelCard';
import { PAUSE } from '../../game-view/Panel';
import { useOnScreen, useSounds, useWakeLock } from '../../game-view/use-loop';
import { restoreLevels } from '../../level-import/load';
import { goUp } from '../../routes';
import { Announcer } from './Announcer';
import { Countdown } from './Countdown';
import { Celebrations } from './celebration/awards';
import type { ControlTarget } from './control-target';
import type { DialogName } from './dialog-props';
import { DIALOGS } from './dialogs';
import { FirstTurn } from './FirstTurn';
import { GameOver } from './GameOver';
import { useLoadedLevels } from './loaded-levels';
import { Margin } from './margin/Margin';
import { useSeats } from './match/use-seats';
import { PauseBar } from './PauseBar';
import type { Begin, Feature, Live, Parts } from './parts';
import { usePuzzle } from './puzzle/use-puzzle';
import { ReadyBar } from './ReadyBar';
import { useRace } from './race/use-race';
import { useTargets } from './race/use-targets';
import { useSplits } from './splits/use-splits';
import { useStars } from './stars/use-stars';
import { TouchButtons } from './TouchButtons';
import { useControls } from './use-controls';
import { useSlowMotion } from './use-slow-motion';
import { useTicker } from './use-ticker';
import './play.css';

/** The game stays the same while the screen is open, so its features may be hooks. */
function featuresOf(game: Game): Feature[] {
  return [
    game.multiplayer && useSeats,
    game.stars && useStars,
    game.hasUndo && usePuzzle,
    game.splits && useSplits,
    ...(game.multiplayer ? [] : [useTargets, useRace]),
  ].filter((feature) => feature !== undefined);
}

/** What every game has. */
function useBasics(live: Live, best: number): Parts {
  const { session, begin, fit, steer } = live;
  const { loop, launch, traits } = session;
  const { game, setup } = session.run;
  const hasLevels = Boolean(game.levels || setup.pack);
  const again = (): void => void begin(launch);
  return {
    ...useTicker(session),
    figures: best && !game.levels ? [[t('hud.best'), best, 'best']] : [],
    overlay: [
      fit && <Countdown key="countdown" loop={loop} turned={fit.turned} />,
      <FirstTurn key="first" session={session} />,
    ],
    panels: {
      title: <ReadyBar live={live} />,
      playing: hasLevels && <LevelCard loop={loop} />,
      paused: <PauseBar live={live} onNewGame={again} />,
      finished: <GameOver key={session.id} live={live} best={best} />,
    },
    margin: <Margin session={session} />,
    buttons: <TouchButtons session={session} onPress={steer} />,
    announcer: <Announcer loop={loop} />,
    celebration: <Celebrations session={session} />,
    playOn: again,
    async choose(next) {
      const hasBegun = await begin(next);
      if (hasBegun && traits.options === 'remembered')
        updateGameSetting('options', game.id, changedOptions(game.options, next.options));
      return hasBegun;
    },
  };
}

interface LiveScreenProps {
  readonly session: PlaySession;
  readonly begin: Begin;
  /** In place of the game's own, for a launch that brings its own. */
  readonly features?: readonly Feature[];
}

/** Any game under people's control, put together from what the game declares. */
export function LiveScreen({ session, begin, features }: LiveScreenProps): JSX.Element {
  const { loop, run, launch, traits, table } = session;
  const { game, setup } = run;
  const surface = useRef<HTMLElement>(null);
  const [fit, setFit] = useState<Fit | null>(null);
  const [dialog, openDialog] = useState<DialogName | null>(null);
  const mode = loop.mode.value;
  const best = useLoaded(async () => table && (await bestOf(game.id, table.key)), [session])?.score ?? 0;
  const slowMotion = useSlowMotion(session);
  const shown = slowMotion.loop ?? loop;
  // Nothing runs in a lobby, so there is nothing to pause.
  const isLobby = Boolean(game.multiplayer) && mode === 'title';

  const special = (action: KeyAction): void => {
    if (action === 'leave') goUp();
    else if (action === 'pause' && isLobby) return;
    else if (action === 'pause' || action === 'title') loop.pause(action === 'title' ? 'title' : 'paused');
    else if (traits.options === 'fixed') return;
    else if (action === 'load-levels') openDialog('levels');
    else if (action === 'restore-levels') void restoreLevels(game);
    else
      void parts.choose({
        ...launch,
        options: { ...setup.options, [action.toggle]: !setup.options[action.toggle] },
      });
  };
  const target: ControlTarget = {
    loop,
    fit,
    special,
    mode: () => loop.mode.value,
    skip: slowMotion.loop && slowMotion.stop,
    again: () => parts.playOn(),
  };
  const steer = useControls(target);
  const live: Live = { session, begin, target, fit, steer, openDialog, startSlowMotion: slowMotion.start };
  const parts = useBasics(live, best);
  for (const useFeature of features ?? featuresOf(game)) Object.assign(parts, useFeature(live, parts));

  useSounds(shown, { vibrates: shown === loop, seats: session.seats });
  useOnScreen(loop, fit);
  useWakeLock(loop.isMoving.value);
  useLoadedLevels(session, begin, mode === 'title' && !dialog);
  useLayoutEffect(
    () =>
      watchInterruptions(
        () => !traits.isLive && (loop.phase === 'playing' || loop.countdown > 0) && loop.pause(),
      ),
    [loop],
  );
  const isRunning = loop.isMoving.value && !loop.scene.isTurnBased && !traits.isLive;
  useLayoutEffect(() => (isRunning ? watchWaking(() => loop.pause()) : undefined), [loop, isRunning]);
  const wantsFocus = useRef(false);
  useLayoutEffect(() => {
    // A lobby's own buttons set up each new match, and keep the focus.
    const staysInLobby =
      isLobby && document.activeElement?.matches('.panel :focus-visible, [data-gamepad] .panel *');
    wantsFocus.current = (mode === 'playing' || mode === 'title') && !staysInLobby;
  }, [mode, loop]);
  // Space and Enter must reach the game, not a button that was used before it.
  useLayoutEffect(() => {
    if (dialog || parts.dialog || !wantsFocus.current) return;
    wantsFocus.current = false;
    surface.current?.querySelector('h1')?.focus({ preventScroll: true });
  });

  const Dialog = dialog && DIALOGS[dialog];
  const pauseButton = (
    <button
      type="button"
      class="button round"
      aria-label={t('play.pause')}
      disabled={isLobby || (mode !== 'playing' && !(mode === 'title' && loop.phase === 'ready'))}
      onClick={() => loop.pause()}
    >
      <Icon {...PAUSE} />
    </button>
  );
  return (
    <GameFrame game={game} title={game.name} surface={surface}>
      {parts.scoreLine?.(pauseButton) ?? (
        <Hud
          loop={shown}
          extra={parts.figures}
          message={slowMotion.loop ? t('play.slowMotion') : parts.message}
        >
          {pauseButton}
        </Hud>
      )}
      {mode !== 'playing' && <Notices midGame={session.isUnderWay} />}
      <FieldView loop={shown} onFit={setFit} panel={!slowMotion.loop && parts.panels[mode]}>
        {parts.overlay}
      </FieldView>
      {parts.margin}
      {parts.celebration}
      {parts.buttons}
      {parts.announcer}
      {parts.dialog}
      {Dialog && (
        <Dialog
          session={session}
          turned={Boolean(fit?.turned)}
          choose={parts.choose}
          onOpen={openDialog}
          onClose={() => openDialog(null)}
        />
      )}
    </GameFrame>
  );
}

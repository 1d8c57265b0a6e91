import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Look, lookOf } from '../../engine/look';
import { snakeOf } from '../../engine/scene';
import { t } from '../../i18n/translate';
import { together } from '../../platform/listen';
import type { GameLoop } from '../../play/game-loop';
import { type Fit, fitCloser, fitField, hasSmallCells, hasTinyCells } from '../../render/fit';
import { cameraFor, spotOf } from '../../render/follow';
import { settings } from '../../storage/settings';
import { appearance } from '../components/appearance';
import { useLoaded } from '../components/use-loaded';
import { OffersCloseView, type ViewChoice } from './CloseViewButton';
import { Guides } from './Guides';
import { loadStage } from './shared-stage';
import { Surroundings } from './surroundings/Surroundings';
import './field.css';

/** True where the field has the whole screen, and is not a preview in a page. */
export const FillsScreen = createContext(false);

/** Where the player's head is in the window, and the side of a cell. */
export const FindHead = createContext((): { y: number; cellSize: number } | null => null);

interface FieldViewProps {
  readonly loop: GameLoop;
  /** Called once the field has been drawn, and again whenever its size or turn changes. */
  readonly onFit?: (fit: Fit) => void;
  /** Stands in the frame's dock, beside the field. */
  readonly panel?: ComponentChildren;
  /** A game that is only watched is never followed from nearby. */
  readonly isWatched?: boolean;
  /** Drawn over the middle of the field. */
  readonly children?: ComponentChildren;
}

/** A game loop's picture, and its place on the screen. */
export function FieldView({ loop, panel, isWatched, children, ...handlers }: FieldViewProps): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const latest = useRef(handlers);
  latest.current = handlers;
  const stage = useLoaded(loadStage, []);
  const { ghostOutfits } = loop;
  const looks = useMemo(
    () => ({ ...appearance.value, ghostOutfits }),
    [appearance.value, JSON.stringify(ghostOutfits)],
  );
  const [configured, setConfigured] = useState<{ fit: Fit; look: Look; loop: GameLoop } | null>(null);
  const [choice, setChoice] = useState<ViewChoice | null>(null);
  const { game } = loop.run;
  const fillsScreen = useContext(FillsScreen);
  const isPictured = fillsScreen && looks.theme === 'garden';
  // Several snakes cannot all be followed.
  const mayFollow = fillsScreen && !isWatched && loop.run.seats === 1;
  const closeView = mayFollow && settings.value.closeView;

  useLayoutEffect(() => {
    const space = room.current;
    if (!stage || !space) return;
    let wanted = '';
    const refit = async (): Promise<void> => {
      const { clientWidth: width, clientHeight: height } = space;
      const whole = fitField(loop.scene.field, width, height, { mayTurn: loop.mayTurn });
      // A puzzle is planned as a whole, and nothing hurries its player.
      const isCloseByDefault = hasTinyCells(whole) && !game.hasUndo?.(loop.scene);
      const isClose = hasSmallCells(whole) && (closeView ?? isCloseByDefault);
      const fit = isClose ? fitCloser(whole, width, height, { isAsked: closeView === true }) : whole;
      setChoice(mayFollow && hasSmallCells(whole) ? { isClose, isCloseByDefault } : null);
      const look = lookOf(game, loop.scene.level);
      const key = JSON.stringify([fit, look]);
      if (key === wanted) return;
      wanted = key;
      await stage.configure(look, looks, fit);
      if (key === wanted) setConfigured({ fit, look, loop });
    };
    let { field } = loop.scene;
    const observer = new ResizeObserver(() => void refit());
    observer.observe(space);
    void refit();
    const stopFollowing = loop.subscribe(({ type }) => {
      // In mid-round, another object is only a copy of the same field.
      if (field === loop.scene.field || (type !== 'cut' && loop.scene.phase !== 'ready')) return;
      field = loop.scene.field;
      void refit();
    });
    return () => {
      wanted = '';
      observer.disconnect();
      stopFollowing();
    };
  }, [stage, loop, looks, closeView]);

  useLayoutEffect(() => stage?.reset(), [stage, loop]);

  useLayoutEffect(() => {
    if (!stage || configured?.loop !== loop) return;
    holder.current?.prepend(stage.canvas);
    const { fit } = configured;
    const draw = (): boolean => {
      const frame = loop.frame();
      return stage.draw(frame, fit.isClose ? cameraFor(frame, fit) : undefined);
    };
    let stopDrawing: (() => void) | undefined;
    // The game stands still without a picture, unless something else keeps it playing.
    const followStage = (): void => {
      stopDrawing?.();
      stopDrawing = stage.isLost ? undefined : loop.play(draw);
      loop.setPictureLost(stage.isLost);
    };
    draw();
    followStage();
    latest.current.onFit?.(fit);
    return together(
      () => stopDrawing?.(),
      loop.subscribe((update) => {
        if (update.type === 'step') stage.react(update.events, loop.time, loop.stepMs);
        if (update.type === 'cut') stage.reset();
      }),
      stage.subscribe(followStage),
    );
  }, [stage, loop, configured]);

  const label = t('field.label', { game: game.name });
  useEffect(() => {
    stage?.canvas.setAttribute('role', 'img');
    stage?.canvas.setAttribute('aria-label', label);
  }, [stage, label]);

  const fit = configured?.fit;
  const findHead = (): { y: number; cellSize: number } | null => {
    const { scene } = loop;
    const head = snakeOf(scene, 0)?.head;
    if (!fit || !holder.current || head === undefined) return null;
    const [, y] = spotOf(scene.field, head, fit, cameraFor({ scene, progress: 1 }, fit));
    return { y: holder.current.getBoundingClientRect().top + y, cellSize: fit.cellSize };
  };
  return (
    <div class="arena">
      {configured && isPictured && <Surroundings {...configured} night={looks.night} />}
      <div ref={room} class="room" />
      <div
        ref={holder}
        class="field-holder"
        aria-busy={configured?.loop !== loop}
        style={fit && { '--width': `${fit.width}px`, '--height': `${fit.height}px` }}
      >
        {fit?.isClose && <Guides loop={loop} fit={fit} />}
        {children}
      </div>
      <OffersCloseView.Provider value={choice}>
        <FindHead.Provider value={findHead}>{panel}</FindHead.Provider>
      </OffersCloseView.Provider>
    </div>
  );
}

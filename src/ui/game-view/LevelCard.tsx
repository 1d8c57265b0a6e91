import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { snakeOf } from '../../engine/scene';
import { gameText, levelName } from '../../i18n/game-words';
import type { GameLoop } from '../../play/game-loop';
import type { Fit } from '../../render/fit';
import { cameraFor, spotOf } from '../../render/follow';
import { FigureIcon, foodIconOf } from './FigureIcon';
import { type LevelSummary, watchLevelSummaries } from './level-summary';
import './level-card.css';

/** The tally stays this long into the wait for the next level, unless that is started sooner. */
const TALLY_MS = 3500;

function TallyCard({
  loop,
  tally,
  isLow,
}: {
  loop: GameLoop;
  tally: LevelSummary;
  isLow: boolean;
}): JSX.Element {
  const { game } = loop.run;
  return (
    <div class={isLow ? 'level-tally low' : 'level-tally'}>
      <b>{gameText(game, 'levelCleared', { level: tally.level })}</b>
      <p>
        {tally.eaten > 0 && (
          <span class="has-icon">
            <FigureIcon name={foodIconOf(game.look)} />
            {tally.eaten}
          </span>
        )}
        <span class="has-icon">
          <FigureIcon name="score" />
          {tally.isWhole && tally.points >= 0 ? `+${tally.points}` : tally.points}
        </span>
        {loop.hasSpareLives && tally.lives !== null && (
          <span class="has-icon">
            <FigureIcon name="lives" />
            {tally.lives}
          </span>
        )}
      </p>
    </div>
  );
}

/** A level's name while it waits to begin, and the tally of the one just cleared. Neither takes a press or any time. */
export function LevelCard({ loop, fit }: { loop: GameLoop; fit: Fit }): JSX.Element {
  const [tally, setTally] = useState<LevelSummary | null>(null);
  const waiting = useMemo(
    () => loop.derive(() => (loop.phase === 'ready' && !loop.roundEnd ? loop.scene.level : 0)),
    [loop],
  ).value;
  const label = waiting ? gameText(loop.run.game, 'levelNumber', { level: waiting }) : '';
  const name = useMemo(
    () => (waiting ? levelName(loop.run.game, loop.run.setup, waiting) : ''),
    [loop, label],
  );
  useLayoutEffect(() => {
    setTally(null);
    return watchLevelSummaries(loop, setTally);
  }, [loop]);
  useLayoutEffect(() => {
    const timer = tally ? setTimeout(() => setTally(null), TALLY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [tally]);

  const { scene } = loop;
  const head = snakeOf(scene, 0)?.head ?? 0;
  const camera = cameraFor({ scene, progress: 1 }, fit);
  const [, y] = spotOf(scene.field, head, fit, camera);
  const isFoodLeft =
    scene.items.length === 1 && spotOf(scene.field, scene.items[0].cell, fit, camera)[0] < fit.width / 2;
  // The announcer says all this to screen readers.
  return (
    <div class={isFoodLeft ? 'level-signs food-left' : 'level-signs'} aria-hidden="true">
      {label && (
        <p key={waiting} class={y < fit.height / 4 ? 'level-sign low' : 'level-sign'}>
          <span>{label}</span>
          {name && <bdi>{name}</bdi>}
        </p>
      )}
      {tally && (
        <TallyCard loop={loop} tally={tally} isLow={waiting > 0 && Math.abs(y / fit.height - 0.35) < 0.17} />
      )}
    </div>
  );
}

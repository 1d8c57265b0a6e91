import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { RecordedGame } from '../../engine/recorded-game';
import { gameText, levelName } from '../../i18n/game-words';
import type { GameLoop } from '../../play/game-loop';
import { FigureIcon, foodIconOf } from './FigureIcon';
import { type LevelSummary, watchLevelSummaries } from './level-summary';
import './level-card.css';

function Tally({ loop, tally }: { loop: GameLoop; tally: LevelSummary }): JSX.Element {
  const { game } = loop.run;
  return (
    <div class="level-tally">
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

export function LevelName({
  run: { game, setup },
  level,
}: {
  run: RecordedGame;
  level: number;
}): JSX.Element {
  const label = gameText(game, 'levelNumber', { level });
  const name = useMemo(() => levelName(game, setup, level), [setup, label]);
  return (
    <p class="level-sign">
      <span>{label}</span>
      {name && <bdi class={setup.layouts.length > 0 ? 'own-name' : undefined}>{name}</bdi>}
    </p>
  );
}

/** Between lives and levels: the tally of the level just cleared, and the name of the one that waits. */
export function LevelCard({ loop }: { loop: GameLoop }): JSX.Element | null {
  const [tally, setTally] = useState<LevelSummary | null>(null);
  const waiting = useMemo(
    () => loop.derive(() => (loop.phase === 'ready' && !loop.roundEnd ? loop.scene.level : 0)),
    [loop],
  ).value;
  useLayoutEffect(() => {
    setTally(null);
    return watchLevelSummaries(loop, setTally);
  }, [loop]);
  if (!tally && !waiting) return null;
  // The announcer says all this to screen readers.
  return (
    <div class="dock between" aria-hidden="true">
      <div class="sign">
        {tally && <Tally loop={loop} tally={tally} />}
        {waiting > 0 && <LevelName run={loop.run} level={waiting} />}
      </div>
    </div>
  );
}

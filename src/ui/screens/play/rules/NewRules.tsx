import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Game } from '../../../../engine/game';
import type { RecordedGame } from '../../../../engine/recorded-game';
import type { PlaySession } from '../../../../play/play-session';
import { settings, updateSettings } from '../../../../storage/settings';
import { Lesson, lessonsOf } from './lessons';

const MOST_SHOWN = 3;

/** A new mode or piece is shown by itself, where it has room for its words. The game's plain rules can wait. */
function newLessons(run: RecordedGame, seen: readonly string[]): string[] {
  const { game } = run;
  const unseen = lessonsOf(run).filter((name) => !seen.includes(`${game.id}/${name}`));
  const plain = game.lessons(Object.fromEntries(game.options.map((spec) => [spec.name, spec.default])));
  const special = unseen.filter((name) => !plain.includes(name));
  return (special.length > 0 ? special : unseen).slice(0, MOST_SHOWN);
}

/** The rules of this game that the player has not met. They count as met once it is begun. */
export function useNewLessons(session: PlaySession): readonly string[] {
  const { run, loop, traits } = session;
  const lessons = useMemo(() => newLessons(run, settings.peek().rulesSeen), [run]);
  useLayoutEffect(
    () => () => {
      if (loop.phase !== 'playing' && loop.countdown === 0 && run.world.step === 0) return;
      const met = lessons.map((name) => `${run.game.id}/${name}`);
      if (traits.slot) updateSettings({ rulesSeen: [...new Set([...settings.peek().rulesSeen, ...met])] });
    },
    [lessons],
  );
  return lessons;
}

interface NewRulesProps {
  readonly game: Game;
  readonly lessons: readonly string[];
  /** They stand outside the bar. */
  readonly isApart: boolean;
}

/** They take no press, so whatever starts the game starts it as usual. */
export function NewRules({ game, lessons, isApart }: NewRulesProps): JSX.Element | null {
  if (lessons.length === 0) return null;
  return (
    <ul class={isApart ? 'new-rules apart' : 'new-rules'}>
      {lessons.map((name) => (
        <Lesson key={name} game={game} name={name} />
      ))}
    </ul>
  );
}

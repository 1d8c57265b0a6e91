import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { GameEvent } from '../../../engine/events';
import type { Cell } from '../../../engine/field';
import type { Message } from '../../../engine/message';
import { isFinished, type Scene, snakeOf } from '../../../engine/scene';
import { gameText } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import type { GameLoop } from '../../../play/game-loop';
import { type Contestant, namesOf, resultText } from './contestants';

/** A crash stays on show for this many steps, and a snake that has come back wears its name for as long. */
const NEWS_STEPS = 16;

export interface Crash {
  readonly seat: number;
  readonly by?: number;
  readonly cause: Message;
  readonly cell: Cell;
  readonly step: number;
}

interface Standing {
  readonly score: number;
  readonly isOut: boolean;
}

/** What the page tells of a match beside the field's own picture. */
export interface MatchView {
  readonly loop: GameLoop;
  readonly contestants: readonly Contestant[];
  readonly standings: ReadonlySignal<readonly Standing[]>;
  readonly crashes: Signal<readonly Crash[]>;
  /** The seats whose snakes have just come back. */
  readonly returned: Signal<readonly { seat: number; step: number }[]>;
  /** Who took the last round; null if it was not seen. */
  readonly roundWinners: Signal<readonly number[] | null>;
  readonly announcement: Signal<string>;
}

export function crashText({ cause, seat, by = seat }: Crash, contestants: readonly Contestant[]): string {
  return t(cause.code, { name: contestants[seat].name, other: contestants[by].name });
}

export function roundText(winners: readonly number[], contestants: readonly Contestant[]): string {
  return t('match.roundWon', namesOf(winners, contestants));
}

function standingsOf(scene: Scene): Standing[] {
  return (scene.players ?? []).map(({ score }, seat) => ({ score, isOut: !snakeOf(scene, seat) }));
}

function crashesIn(events: readonly GameEvent[]): Crash[] {
  return events.flatMap((event) =>
    event.type === 'crash' && event.snake.seat !== null
      ? {
          seat: event.snake.seat,
          by: event.by?.seat ?? undefined,
          cause: event.cause,
          cell: event.snake.head,
          step: event.step,
        }
      : [],
  );
}

function follow(view: MatchView & { standings: Signal<readonly Standing[]> }): () => void {
  const { loop, contestants } = view;
  /** Writes only a list that differs, so that most steps redraw nothing. */
  const set = <T>(to: Signal<T>, value: T): void => {
    if (JSON.stringify(value) !== JSON.stringify(to.peek())) to.value = value;
  };
  /** Steps that share a frame share an announcement, since the page shows only the last that is made. */
  let unsaid: string[] = [];
  const announce = (words: readonly string[]): void => {
    if (unsaid.length === 0)
      queueMicrotask(() => {
        unsaid = [];
      });
    view.announcement.value = [...unsaid, ...words].join(' ');
    unsaid.push(...words);
  };
  return loop.subscribe((update) => {
    const { step } = loop.run.world;
    const [before, now] = [view.standings.peek(), standingsOf(loop.scene)];
    const seats = [...now.keys()];
    const events = update.type === 'step' ? update.events : [];
    const isRecent = (news: { step: number }): boolean =>
      update.type !== 'cut' && loop.scene.phase !== 'ready' && step - news.step < NEWS_STEPS;
    const crashes = crashesIn(events);
    const returned =
      update.type === 'step' ? seats.filter((seat) => before[seat].isOut && !now[seat].isOut) : [];
    set(view.standings, now);
    set(view.crashes, [...view.crashes.peek().filter(isRecent), ...crashes]);
    set(view.returned, [
      ...view.returned.peek().filter(isRecent),
      ...returned.map((seat) => ({ seat, step })),
    ]);

    const words = crashes.map((crash) => crashText(crash, contestants));
    const points = t('match.points', {
      points: {
        and: seats.map((seat) =>
          t('match.pointsOf', { name: contestants[seat].name, score: now[seat].score }),
        ),
      },
    });
    if (events.some(({ type }) => type === 'round-end')) {
      const winners = seats.filter((seat) => now[seat].score > before[seat].score);
      view.roundWinners.value = winners;
      words.push(roundText(winners, contestants), points);
    } else if (update.type === 'cut') view.roundWinners.value = null;
    if (update.type !== 'status' && isFinished(loop.run.world))
      words.push(resultText(loop.run, contestants), points);
    if (events.some(({ type }) => type === 'timer-low')) words.push(gameText(loop.run.game, 'timerLow'));
    if (words.length > 0) announce(words);
  });
}

/** Follows a match. */
export function useMatchView(loop: GameLoop, contestants: readonly Contestant[]): MatchView {
  const signals = useMemo(
    () => ({
      standings: signal<readonly Standing[]>(standingsOf(loop.scene)),
      crashes: signal<readonly Crash[]>([]),
      returned: signal<readonly { seat: number; step: number }[]>([]),
      roundWinners: signal<readonly number[] | null>(null),
      announcement: signal(''),
    }),
    [loop],
  );
  const view = useMemo(() => ({ ...signals, loop, contestants }), [signals, contestants]);
  useLayoutEffect(() => {
    if (!loop.scene.players) return;
    loop.setSeatLooks(view.contestants.map(({ look }) => look));
    return follow(view);
  }, [view]);
  return view;
}

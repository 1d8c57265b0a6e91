import type { ComponentChildren, JSX } from 'preact';
import type { Cell } from '../../../engine/field';
import { isFinished, snakeOf } from '../../../engine/scene';
import { t } from '../../../i18n/translate';
import type { Fit } from '../../../render/fit';
import { Icon } from '../../components/Icon';
import { type Answer, Face, seatStyle } from './Face';
import { type MatchView, roundText } from './match-view';

/** Up to this many rounds to win, each is shown as a dot. */
const MOST_DOTS = 7;
const LABEL_PX = 40;

/** What the page knows of the person in a seat. */
export interface PersonAtTable {
  /** They sit at the top of the screen, and read it upside down. */
  readonly isOpposite: boolean;
  readonly answer?: Answer;
}

interface OverlayProps {
  readonly view: MatchView;
  readonly fit: Fit;
  readonly people?: readonly PersonAtTable[];
  readonly children?: ComponentChildren;
}

/** Where a cell's middle is in the picture. */
function pointOf({ view, fit }: OverlayProps, cell: Cell): number[] {
  const { field } = view.loop.scene;
  const [x, y] = field.point(cell);
  return (fit.turned ? [field.height - 1 - y, x] : [x, y]).map(
    (index) => fit.margin + (index + 0.5) * fit.cellSize,
  );
}

/** `--across` lets a label lean away from the nearer side. */
function placeOf(props: OverlayProps, cell: Cell): Record<string, string> {
  const [left, top] = pointOf(props, cell);
  return { left: `${left}px`, top: `${top}px`, '--across': `${left / props.fit.width}` };
}

/** Who is who: each snake's name, whenever the snakes stand still, and on one that has just come back. */
function NameTags(props: OverlayProps): JSX.Element {
  const { view, fit, people } = props;
  const { loop } = view;
  const isStill =
    loop.update.value && (loop.phase === 'ready' || loop.phase === 'paused' || loop.scene.phase === 'ready');
  // Among people on other devices, one's own snake is found before any name is read.
  const you = loop.seats.length === 1 && loop.run.people > 1 ? loop.seats[0] : null;
  const returned = view.returned.value.map(({ seat }) => seat).filter((seat) => loop.seats.includes(seat));
  return (
    <>
      {view.contestants.map(({ name, look }, seat) => {
        const snake = snakeOf(loop.scene, seat);
        if (!snake || !(isStill || returned.includes(seat))) return null;
        const [[, top], [, tailTop]] = [pointOf(props, snake.head), pointOf(props, snake.tail)];
        // It keeps clear of the snake's own body, and of the edge.
        const isBelow = top < LABEL_PX || (tailTop < top && top < fit.height - LABEL_PX);
        const { isOpposite, answer } = people?.[loop.seats.indexOf(seat)] ?? {};
        const classes = [
          'name-tag',
          loop.seats.includes(seat) && 'own',
          isBelow && 'below',
          isOpposite && 'opposite',
          answer && 'answers',
        ];
        return (
          <div
            key={`${look} ${answer?.count}`}
            class={classes.filter(Boolean).join(' ')}
            style={{ ...seatStyle(look), ...placeOf(props, snake.head) }}
          >
            <span class="one-name">{seat === you ? t('room.you') : name}</span>
          </div>
        );
      })}
    </>
  );
}

function CrashMarks(props: OverlayProps): JSX.Element {
  const { contestants, crashes } = props.view;
  return (
    <>
      {crashes.value.map(({ seat, by, cell, step }) => (
        <div
          key={`${seat} ${step}`}
          class={pointOf(props, cell)[1] < LABEL_PX ? 'crash-mark below' : 'crash-mark'}
          style={placeOf(props, cell)}
        >
          <span class="out">
            <Face {...contestants[seat]} />
          </span>
          {by !== undefined && <Icon path="M13 3L6 13.5h5.5L10.5 21 18 10.5h-5.5z" />}
          {by !== undefined && <Face {...contestants[by]} />}
        </div>
      ))}
    </>
  );
}

/** As a round ends: who took the last, and everyone's points. */
function RoundCard({ view }: { view: MatchView }): JSX.Element | null {
  const { loop, contestants } = view;
  const { game, world, setup } = loop.run;
  if (!loop.update.value || isFinished(world) || !loop.roundEnd) return null;
  const winners = view.roundWinners.value;
  const goal = game.multiplayer?.roundsToWin(setup.options) ?? 0;
  return (
    <div class="round-card">
      {winners && <h2>{roundText(winners, contestants)}</h2>}
      {view.standings.value.map(({ score }, seat) => (
        <div
          key={contestants[seat].look}
          class={winners?.includes(seat) ? 'scored' : undefined}
          style={seatStyle(contestants[seat].look)}
        >
          <Face {...contestants[seat]} />
          <span class="one-name">{contestants[seat].name}</span>
          {goal > MOST_DOTS ? (
            <b>{t('match.scoreOf', { score, goal })}</b>
          ) : (
            [...Array(goal).keys()].map((round) => (
              <i key={round} class={round < score ? 'won' : undefined} />
            ))
          )}
        </div>
      ))}
    </div>
  );
}

/** Drawn over the field. A screen reader has it all from the score line. */
export function MatchOverlay({ children, ...props }: OverlayProps): JSX.Element {
  return (
    <div class="match-overlay" style={{ '--cell': `${props.fit.cellSize}px` }}>
      <div aria-hidden="true">
        <CrashMarks {...props} />
        <NameTags {...props} />
        <RoundCard view={props.view} />
      </div>
      {children}
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { isFinished } from '../../../engine/scene';
import { gameText } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import { BackButton } from '../../components/Page';
import { resultText } from './contestants';
import { Face, seatStyle } from './Face';
import { crashText, type MatchView } from './match-view';
import './match.css';

function Powers({ view: { loop }, seat }: { view: MatchView; seat: number }): JSX.Element | null {
  const effect = loop.update.value && loop.scene.effects.findLast((each) => each.seat === seat);
  if (!effect) return null;
  return (
    <span class="power" style={{ scale: `${effect.left / effect.total} 1` }}>
      <span class="unseen">{gameText(loop.run.game, `effect.${effect.name}`)}</span>
    </span>
  );
}

function Scoreboard({ view }: { view: MatchView }): JSX.Element {
  const standings = view.standings.value;
  return (
    <dl class="figures scoreboard">
      {view.contestants.slice(0, standings.length).map(({ name, look, wearer }, seat) => (
        <div key={look} class={standings[seat].isOut ? 'out' : undefined} style={seatStyle(look)}>
          <dt title={name}>
            <Face look={look} wearer={wearer} />
            <span class="unseen">{t('match.standing', { name, out: standings[seat].isOut })}</span>
          </dt>
          <dd>
            {standings[seat].score}
            <Powers view={view} seat={seat} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Ticker({ view, message }: { view: MatchView; message?: string }): JSX.Element {
  const { loop, contestants } = view;
  const { run } = loop;
  const isOver = loop.update.value && isFinished(run.world);
  // In the order of the seats, so people come first.
  const crashes = view.crashes.value.toSorted((one, other) => one.seat - other.seat);
  const lines = crashes.map((crash) => crashText(crash, contestants));
  // A live match has a podium to tell its result.
  if (isOver && message) lines.push(resultText(run, contestants));
  const text = lines.join(' ') || message;
  const clock = !isOver && !loop.roundEnd && run.game.multiplayer?.clock(loop.scene, run.setup.options);
  return (
    <div class="ticker">
      <p>{text && <span key={text}>{text}</span>}</p>
      {clock && <b class="meter">{t(clock)}</b>}
    </div>
  );
}

interface MatchHudProps {
  readonly view: MatchView;
  /** What is being watched. */
  readonly message?: string;
  /** The button in the far corner. */
  readonly children: ComponentChildren;
}

/** The score line of a game for several: everyone's points, and who crashed into whom. */
export function MatchHud({ view, message, children }: MatchHudProps): JSX.Element {
  return (
    <>
      <div class="hud-back">
        <BackButton />
      </div>
      <Scoreboard view={view} />
      <div class="hud-corner">{children}</div>
      <Ticker view={view} message={message} />
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {view.announcement.value}
      </p>
    </>
  );
}

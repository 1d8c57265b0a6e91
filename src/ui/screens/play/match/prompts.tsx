import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../../../i18n/translate';
import { hasTouch } from '../../../../platform/device';
import { isVacant } from '../../../../play/line-up';
import type { LiveLoop } from '../../../../play/live-loop';
import { Face } from '../../../game-view/match/Face';
import { type MatchView, roundText } from '../../../game-view/match/match-view';
import type { MatchState } from './match-state';

function promptOf(loop: LiveLoop): number | 'skip' | 'next' | null {
  if (loop.countdown > 0) return loop.countdown;
  if (loop.maySkip) return 'skip';
  return loop.phase === 'ready' && loop.run.world.step > 0 ? 'next' : null;
}

/** Over the field: the countdown, or the way past a round that only rivals are left in. */
export function RoundPrompt({ loop }: { loop: LiveLoop }): JSX.Element | null {
  const prompt = useMemo(() => loop.derive(() => promptOf(loop)), [loop]).value;
  if (prompt === null || prompt === 'next') return null;
  if (prompt === 'skip') {
    return (
      <button type="button" class="button round-prompt" onClick={() => loop.skipRound()}>
        {t('match.skip')}
      </button>
    );
  }
  const { field, snakes } = loop.scene;
  const middle = field.cell(field.width >> 1, field.height >> 1);
  const coversHead = snakes.some(({ head }) => field.distance(head, middle) < field.width / 5);
  return (
    <div class="countdown" style={{ placeItems: coversHead ? 'start center' : 'center' }} aria-hidden="true">
      <span key={prompt}>{prompt}</span>
    </div>
  );
}

/** Beside the field: who took the last round, and the way into the next. */
export function BetweenRounds({ loop, view }: { loop: LiveLoop; view: MatchView }): JSX.Element | null {
  if (!useMemo(() => loop.derive(() => promptOf(loop) === 'next'), [loop]).value) return null;
  const winners = view.roundWinners.value;
  return (
    <div class="dock between">
      <div class="sign">
        {winners && <b>{roundText(winners, view.contestants)}</b>}
        <p>{t('match.nextRound', { touch: hasTouch() })}</p>
      </div>
    </div>
  );
}

/** Those whose gamepad has gone, or has not been pressed since the match was saved. */
export function Vacancies({ match }: { match: MatchState }): JSX.Element {
  const contestants = match.contestants.value;
  return (
    <div class="vacancies" role="status">
      {match.lineUp.value.map(
        (person, seat, all) =>
          all.length > 1 &&
          isVacant(person) && (
            <p key={person.profile}>
              <Face {...contestants[seat]} />
              {t('match.vacant', { name: contestants[seat].name })}
            </p>
          ),
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import type { Recording } from '../../engine/recording';
import { compareRuns, type RunResult } from '../../engine/run-result';
import type { Player } from '../../formats/player';
import { locale, t } from '../../i18n/translate';
import { type Friend, tallyOf } from '../../storage/friends';
import { ownOutfit } from '../../storage/identity';
import { Avatar } from '../components/Avatar';
import { Icon } from '../components/Icon';
import { Stars } from '../components/Stars';
import { marksOf, resultText } from './words';
import './challenge.css';

interface Run {
  readonly result: RunResult;
  readonly recording?: Pick<Recording, 'assist' | 'hinted'>;
}

/** A run's score, or its stars and steps, and the help that it had. */
export function RunFigure({ result, recording = {} }: Run): JSX.Element {
  return (
    <span class="run-figure">
      {result.stars === undefined ? (
        <strong>
          <span class="unseen">{t('hud.score')} </span>
          {result.score.toLocaleString(locale())}
        </strong>
      ) : (
        <>
          <Stars count={result.stars} />
          <b>{resultText(result)}</b>
        </>
      )}
      {marksOf(recording).map((mark) => (
        <span key={mark} class="chip">
          {mark}
        </span>
      ))}
    </span>
  );
}

interface Contender extends Run {
  readonly name: string;
  readonly player: Pick<Player, 'outfit'> & { id?: string };
}

function Side({ isAhead, name, player, ...run }: Contender & { isAhead: boolean }): JSX.Element {
  return (
    <div class={isAhead ? 'versus-side ahead' : 'versus-side'}>
      <span class="versus-face">
        <Avatar player={player} />
        {isAhead && <Icon name="trophy" />}
      </span>
      <bdi>{name}</bdi>
      <RunFigure {...run} />
    </div>
  );
}

/** The player's run beside another. */
export function Versus({ mine, theirs }: { mine: Run; theirs: Contender }): JSX.Element {
  const outcome = compareRuns(mine.result, theirs.result);
  return (
    <div class="versus">
      <Side {...mine} name={t('challenge.you')} player={{ outfit: ownOutfit() }} isAhead={outcome > 0} />
      <Side {...theirs} isAhead={outcome < 0} />
    </div>
  );
}

/** The player's wins and losses against a friend, and the ties if there are any. */
export function FriendTally({ friend }: { friend: Friend }): JSX.Element {
  const { wins, losses, ties } = tallyOf(friend);
  return (
    <span class="friend-tally">
      {Object.entries({ wins, losses, ...(ties > 0 && { ties }) }).map(([name, count]) => (
        <span key={name}>
          {t(`friends.${name as 'wins' | 'losses' | 'ties'}`)} <b>{count.toLocaleString(locale())}</b>{' '}
        </span>
      ))}
    </span>
  );
}

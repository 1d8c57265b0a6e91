import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../engine/game';
import type { Recording } from '../../../engine/recording';
import { compareRuns } from '../../../engine/run-result';
import { loadGame } from '../../../games';
import { t } from '../../../i18n/translate';
import { FRIEND_RUNS, type FriendRuns, loadFriendRuns } from '../../../storage/friend-runs';
import { type Friend, turnOf } from '../../../storage/friends';
import { ownOutfit } from '../../../storage/identity';
import { RunRow } from '../../challenge/RunRow';
import { openRace, openRematch } from '../../challenge/race';
import { sendBack } from '../../challenge/share-challenge';
import { FriendTally, RunFigure } from '../../challenge/Versus';
import { describeRun, friendName } from '../../challenge/words';
import { Avatar } from '../../components/Avatar';
import { Icon } from '../../components/Icon';
import { useStored } from '../../components/use-stored';
import { useToday } from '../../components/use-today';
import { navigate } from '../../routes';
import { RenameDialog } from './RenameDialog';

async function loadRuns(id: string): Promise<FriendRuns & { games: (Game | undefined)[] }> {
  const runs = await loadFriendRuns(id);
  // A run of a game that cannot be loaded just now is listed without its name.
  const gameOf = (run?: { recording: Recording }): Promise<Game | undefined> | undefined =>
    run && loadGame(run.recording.setup.game).catch(() => undefined);
  return { ...runs, games: await Promise.all([gameOf(runs.theirs), gameOf(runs.mine)]) };
}

export function FriendCard({ friend }: { friend: Friend }): JSX.Element {
  const [isRenaming, setRenaming] = useState(false);
  const today = useToday().date;
  const { theirs, mine, games = [] } = useStored([FRIEND_RUNS.name], () => loadRuns(friend.id)) ?? {};
  const name = friendName(friend);
  const turn = turnOf(friend);
  const caption = (of: Game | undefined, recording: Recording, day?: string): JSX.Element | undefined =>
    of && <small class="muted breakable">{describeRun(of, recording, day).join(' · ')}</small>;

  const mayPlay = theirs && (theirs.rival.day ?? '') <= today;
  const race = (): unknown =>
    theirs && openRace(theirs.recording, theirs.isSettled ? undefined : theirs.rival);
  const answers = mine?.answers?.run === friend.latest?.run ? mine?.answers : undefined;
  const isAhead = mine && answers && (!answers.result || compareRuns(mine.result, answers.result) > 0);
  const isOpen = turn === 'mine' && mayPlay && theirs.rival.run === friend.latest?.run && !isAhead;
  const [game] = games;
  const rematch =
    turn === 'nobody' &&
    theirs &&
    game &&
    (() => openRematch(game, theirs.recording.setup, theirs.rival.day));
  return (
    <li class={turn === 'mine' ? 'card stack friend waiting' : 'card stack friend'}>
      <header>
        <Avatar player={friend} />
        <div>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <FriendTally friend={friend} />
        </div>
        <button
          type="button"
          class="button round quiet"
          aria-label={t('friends.edit', { name })}
          title={t('friends.edit', { name })}
          onClick={() => setRenaming(true)}
        >
          <Icon name="pencil" />
        </button>
      </header>
      {turn !== 'nobody' && (
        <span class={turn === 'mine' ? 'chip gold turn' : 'chip turn'}>
          {t(turn === 'mine' ? 'friends.myTurn' : 'friends.theirTurn')}
        </span>
      )}
      {(theirs || mine) && (
        <ul class="run-rows">
          {theirs?.rival.result && (
            <RunRow
              name={name}
              player={friend}
              onWatch={mayPlay ? () => navigate(`#/replay/from/${friend.id}`) : undefined}
              onRace={mayPlay ? race : undefined}
            >
              <RunFigure result={theirs.rival.result} recording={theirs.recording} />
              {caption(games[0], theirs.recording, theirs.rival.day)}
            </RunRow>
          )}
          {mine && (
            <RunRow
              name={t('challenge.you')}
              player={{ outfit: ownOutfit() }}
              isOwn
              onWatch={() => navigate(`#/replay/to/${friend.id}`)}
              onRace={mine.result.stars === 0 ? undefined : () => openRace(mine.recording)}
            >
              <RunFigure {...mine} />
              {caption(games[1], mine.recording, mine.answers?.day)}
            </RunRow>
          )}
        </ul>
      )}
      {(isOpen || answers || rematch) && (
        <div class="row">
          {rematch && (
            <button type="button" class="button" onClick={rematch}>
              <Icon name="play" />
              {t('match.rematch')}
            </button>
          )}
          {isOpen && (
            <button type="button" class="button primary" onClick={race}>
              <Icon name="play" />
              {t(answers ? 'app.tryAgain' : 'challenge.accept')}
            </button>
          )}
          {mine && answers && (
            <button
              type="button"
              class={turn === 'mine' && isAhead ? 'button primary' : 'button'}
              onClick={() => sendBack(answers, mine)}
            >
              <Icon name="share" />
              {t('challenge.sendBack')}
            </button>
          )}
        </div>
      )}
      {isRenaming && <RenameDialog friend={friend} onClose={() => setRenaming(false)} />}
    </li>
  );
}

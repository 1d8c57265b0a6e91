import type { JSX } from 'preact';
import { resultOfRun } from '../../../engine/run-result';
import { t } from '../../../i18n/translate';
import type { CheckedReplay } from '../../../play/checked-replay';
import { FRIEND, loadFriend } from '../../../storage/friends';
import type { Reception } from '../../../storage/rivalry';
import { openRace, openRematch } from '../../challenge/race';
import { FriendTally, RunFigure, Versus } from '../../challenge/Versus';
import { describeRun, senderName, verdictOf } from '../../challenge/words';
import { Avatar } from '../../components/Avatar';
import { Icon } from '../../components/Icon';
import { Notices } from '../../components/notices';
import { Page } from '../../components/Page';
import { cardPicture } from '../../components/pictures';
import { useStored } from '../../components/use-stored';
import { useToday } from '../../components/use-today';
import { GHOST, WATCH } from '../../game-view/Panel';
import { navigate } from '../../routes';
import { DayTable } from '../daily/DayTable';

interface ChallengePageProps extends CheckedReplay {
  readonly reception: Reception;
  /** Null while the run would give away a day's puzzle. */
  readonly watchAt: string | null;
}

/** Who challenges, in what, with what score. A reply also says how the player's own run fared. */
export function ChallengePage({
  game,
  recording,
  end,
  reception,
  watchAt,
}: ChallengePageProps): JSX.Element | null {
  const { rival, isOwn, answered, isBeaten } = reception;
  const { from, day } = rival;
  const today = useToday().date;
  const friend = useStored([FRIEND.name], () => loadFriend(from.id));
  if (friend === undefined) return null;

  const name = senderName(from, friend);
  const theirs = { name, player: from, recording, result: resultOfRun(end.world) };
  const verdict = answered && verdictOf(answered.result, theirs.result, name);
  const accept = (): unknown =>
    isBeaten ? openRematch(game, recording.setup, day) : openRace(recording, isOwn ? undefined : rival);
  return (
    <Page title={t('challenge.title')}>
      <section class="card challenge">
        <div class="challenge-scene">
          <img src={cardPicture(recording.setup.puzzleDate ? 'puzzle' : game.id)} alt="" />
          {!answered && <Avatar player={from} />}
        </div>
        <div class="stack">
          <div class="breakable">
            <h2>{verdict?.title ?? (isOwn ? t('challenge.own') : t('challenge.from', { name }))}</h2>
            <p class="muted">
              {[verdict?.margin, ...describeRun(game, recording, day)].filter(Boolean).join(' · ')}
            </p>
          </div>
          {answered ? <Versus mine={answered} theirs={theirs} /> : <RunFigure {...theirs} />}
          {friend && friend.rounds.length > 0 && <FriendTally friend={friend} />}
          {day && day > today ? (
            <p>{t('challenge.notYet')}</p>
          ) : (
            <>
              <button type="button" class="button primary" onClick={accept}>
                {isOwn ? <Icon {...GHOST} /> : <Icon name="play" />}
                {t(isOwn ? 'replay.race' : isBeaten ? 'match.rematch' : 'challenge.accept')}
              </button>
              {!watchAt && <p class="muted">{t('puzzle.solveFirst')}</p>}
              <div class="row">
                {watchAt && (
                  <button type="button" class="button" onClick={() => navigate(watchAt)}>
                    <Icon {...WATCH} />
                    {t('ready.watch')}
                  </button>
                )}
                {friend && (
                  <button type="button" class="button" onClick={() => navigate('#/friends')}>
                    <Icon name="friends" />
                    {t('home.friends')}
                  </button>
                )}
              </div>
            </>
          )}
          <small class="muted">
            <Icon name="tick" /> {t('challenge.checked')}
          </small>
        </div>
      </section>
      {day && <DayTable day={day} />}
      <Notices floating />
    </Page>
  );
}

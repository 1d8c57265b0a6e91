import type { JSX } from 'preact';
import { compareRuns, type RunResult, resultOfRun } from '../../../../engine/run-result';
import type { Rival } from '../../../../formats/challenge';
import { t } from '../../../../i18n/translate';
import { dayOf } from '../../../../play/daily';
import { rivalName } from '../../../../play/launch-kinds';
import { FRIEND_RUNS, loadFriendRuns } from '../../../../storage/friend-runs';
import { FRIEND, loadFriend } from '../../../../storage/friends';
import { openRace } from '../../../challenge/race';
import { FriendTally, Versus } from '../../../challenge/Versus';
import { resultText, verdictOf } from '../../../challenge/words';
import { useStored } from '../../../components/use-stored';
import { GHOST, RESTART, Tool, WATCH } from '../../../game-view/Panel';
import { navigate } from '../../../routes';
import { DailyResult } from '../../daily/DailyResult';
import { NewMedals } from '../celebration/awards';
import { Confetti } from '../celebration/Celebration';
import { Result } from '../panels/Result';
import type { Live, Parts } from '../parts';
import { KeepTool, shareOf } from '../result-tools';
import { SplitList } from '../splits/SplitList';
import { useNameBox } from '../use-name-box';
import './race.css';

interface RaceResultProps {
  readonly live: Live;
  readonly rival: Rival;
  readonly theirs: RunResult;
  onAgain(): void;
}

function RaceResult({ live, rival, theirs, onAgain }: RaceResultProps): JSX.Element {
  const { session } = live;
  const { traits, run } = session;
  const { id } = rival.from;
  const [friend, runs] =
    useStored([FRIEND.name, FRIEND_RUNS.name], () => Promise.all([loadFriend(id), loadFriendRuns(id)])) ?? [];
  const nameBox = useNameBox(session, { asks: false });
  const mine = session.checkedRun();
  const name = rivalName(rival);
  const outcome = compareRuns(mine.result, theirs);
  const { title, margin } = verdictOf(mine.result, theirs, name);
  const best = runs?.mine?.answers?.run === rival.run ? runs.mine.result : undefined;
  // A garden may have no shorter run, so a tie there is worth sending.
  const isDone = outcome > 0 || (outcome === 0 && Boolean(mine.result.stars));
  const again = { label: t('app.tryAgain'), icon: RESTART, onClick: onAgain };
  const ending = run.world.phase === 'over' && run.world.ending && t(run.world.ending);
  return (
    <Result
      headline={title}
      cause={[margin, ending].filter(Boolean).join(' · ')}
      isRecord={outcome > 0}
      goal={<p class="race-tally">{friend && <FriendTally friend={friend} />}</p>}
      main={isDone ? shareOf(session) : again}
      tools={
        <>
          <Tool {...(isDone ? again : shareOf(session))} />
          <KeepTool session={session} />
        </>
      }
      more={
        <>
          <Tool label={t('home.friends')} icon={{ name: 'friends' }} onClick={() => navigate('#/friends')} />
          {runs?.theirs?.rival.run === rival.run && (
            <Tool
              label={t('friends.watch', { name })}
              icon={GHOST}
              onClick={() => navigate(`#/replay/from/${id}`)}
            />
          )}
          {!run.canUndo && <Tool label={t('over.slowMotion')} icon={WATCH} onClick={live.startSlowMotion} />}
          {nameBox.tool}
        </>
      }
    >
      <Versus mine={mine} theirs={{ name, player: rival.from, result: theirs, recording: traits.ghost }} />
      {best && compareRuns(best, mine.result) > 0 && (
        <p class="muted hint">{t('challenge.bestTry', { result: resultText(best) })}</p>
      )}
      {traits.day && <DailyResult date={traits.day} score={mine.result.score} />}
      <NewMedals session={session} />
      <SplitList session={session} />
      {nameBox.box}
    </Result>
  );
}

/** For a friend's challenge: the result says who won, and leads to Send back or Try again. */
export function useRace(live: Live, parts: Parts): Partial<Parts> {
  const { session, begin } = live;
  const { rival, ghost, day } = session.traits;
  if (!rival?.result || session.loop.mode.value !== 'finished') return {};
  // After its midnight, a day's challenge goes on as a past day's game.
  const again = (): void =>
    void (ghost && day && day < dayOf(new Date()).date
      ? openRace(ghost, rival, { day, replace: true })
      : begin(session.launch));
  return {
    panels: {
      ...parts.panels,
      finished: (
        <RaceResult key={session.id} live={live} rival={rival} theirs={rival.result} onAgain={again} />
      ),
    },
    celebration: compareRuns(resultOfRun(session.run.world), rival.result) > 0 && <Confetti />,
    playOn: again,
  };
}

import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../../i18n/translate';
import { REJOIN_MS } from '../../../net/limits';
import type { Member } from '../../../net/protocol';
import { RaceLoop } from '../../../play/race-loop';
import type { RoomMatch } from '../../../play/room-match';
import type { RoomSession } from '../../../play/room-session';
import { tellIfRefused } from '../../components/refusals';
import { namesOf, winnersText } from '../../game-view/match/contestants';
import { Face, seatStyle } from '../../game-view/match/Face';
import { MuteTool, RESTART, Tool, type ToolProps, WATCH } from '../../game-view/Panel';
import { navigate } from '../../routes';
import { shareReplay } from '../../share-replay';
import { NewMedals } from '../play/celebration/awards';
import { PEOPLE } from '../play/match/Lobby';
import { PodiumList } from '../play/match/Podium';
import { FLAG } from '../play/PauseBar';
import { Bar } from '../play/panels/Bar';
import { Result } from '../play/panels/Result';
import type { Live } from '../play/parts';
import { Knocks } from './Knocks';
import { contestantsIn } from './names';
import { troubleOf } from './trouble';

export interface InMatch {
  readonly stay: RoomSession;
  readonly current: RoomMatch;
  toLobby(): void;
}

/** Everyone is away for a moment as a match opens, which needs no countdown. */
const UNSAID_MS = 1000;
const REPAIR_SAID_MS = 5000;

function Seconds({ members }: { members: readonly Member[] }): JSX.Element | null {
  const msLeft = Math.min(...members.map((member) => member.msLeft ?? Number.POSITIVE_INFINITY));
  if (msLeft > REJOIN_MS) return null;
  return (
    <b class="seconds-left" role="timer">
      {t('scores.seconds', { seconds: Math.ceil(msLeft / 1000) })}
    </b>
  );
}

/** The host's device runs a match on one field, so it cannot give up without ending it. */
function quitTool({ stay: { room, host }, current: { match } }: InMatch): ToolProps | null {
  const isPlaying = match.needs(match.member);
  const endsAll = host && (match.game.multiplayer || !isPlaying);
  if (!isPlaying && !endsAll) return null;
  return { label: t(endsAll ? 'room.stop' : 'room.quit'), icon: FLAG, onClick: () => room.quitMatch() };
}

function Standings({ current }: { current: RoomMatch }): JSX.Element {
  const { loop, match, ownSeat } = current;
  const contestants = contestantsIn(current);
  const rows = () =>
    match.scores.map((score, seat) => ({
      seat,
      score,
      isOut: !match.needs(match.heading.players[seat].member),
    }));
  void useMemo(() => loop.derive(() => JSON.stringify(rows())), [loop]).value;
  return (
    <ol class="standings">
      {rows()
        .sort((one, other) => other.score - one.score)
        .map(({ seat, score, isOut }) => (
          <li
            key={seat}
            class={`${isOut ? 'out' : ''} ${seat === ownSeat ? 'own' : ''}`}
            style={seatStyle(contestants[seat].look)}
          >
            <Face {...contestants[seat]} />
            <bdi aria-hidden="true">{contestants[seat].name}</bdi>
            <span class="unseen">{t('match.standing', { name: contestants[seat].name, out: isOut })}</span>
            <b>{score}</b>
          </li>
        ))}
    </ol>
  );
}

/** True for a while after each repair. */
function useIsRepaired(repairs: number): boolean {
  const seen = useRef(repairs);
  const [isRecent, setRecent] = useState(false);
  useEffect(() => {
    if (repairs === seen.current) return;
    setRecent(true);
    const timer = setTimeout(() => setRecent(false), REPAIR_SAID_MS);
    return () => clearTimeout(timer);
  }, [repairs]);
  return isRecent;
}

/** Beside the field in a match: whom it waits for, who has left it, and a race's standings. */
export function RoomNews(inMatch: InMatch): JSX.Element {
  const { stay, current } = inMatch;
  const { room } = stay;
  const { loop, match, ownSeat } = current;
  void stay.revision.value;
  const race = loop instanceof RaceLoop ? loop : null;
  const watching = useMemo(() => loop.derive(() => race?.watching ?? null), [loop]).value;
  const isRepaired = useIsRepaired(room.repairs);
  const contestants = contestantsIn(current);
  const isOut = loop.mode.value === 'finished';
  const absent = room.absent.filter(({ msLeft }) => (msLeft as number) <= REJOIN_MS - UNSAID_MS);
  const awaited = absent.length > 0 ? absent.flatMap(({ id }) => match.seatsOf(id)) : loop.awaited;
  const replaced = race ? [] : match.status.out.flatMap((id) => match.seatsOf(id));
  const lines = [
    !room.isConnected && room.problem && troubleOf(stay),
    isRepaired && t('room.repaired'),
    replaced.length > 0 && t('room.takenOver', namesOf(replaced, contestants)),
    ownSeat === undefined && t('room.spectating'),
  ].filter(Boolean);
  const news = (
    <div class="room-news" role="status">
      {awaited.length > 0 && (
        <p class="awaited">
          <span>{t('room.waitingFor', namesOf(awaited, contestants))}</span>
          <Seconds members={absent} />
        </p>
      )}
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
  if (isOut)
    return (
      <Bar
        title={
          watching === null ? t('room.raceGoesOn') : t('room.watching', { name: contestants[watching].name })
        }
        main={quitTool(inMatch) ?? undefined}
      >
        <Standings current={current} />
        {news}
      </Bar>
    );
  return (
    <div class="dock room-dock">
      {race && <Standings current={current} />}
      {news}
    </div>
  );
}

export function RoomPause({ live, ...inMatch }: InMatch & { live: Live }): JSX.Element {
  const { room, revision } = inMatch.stay;
  const { loop } = live.session;
  void revision.value;
  const own = room.absent.filter(({ id }) => id === room.memberId);
  const quit = quitTool(inMatch);
  const isWaiting = loop.picture.value === 'lost';
  return (
    <Bar
      title={t('pause.title')}
      interrupts
      tags={<Seconds members={own} />}
      hint={own.length > 0 ? t('room.paused') : undefined}
      main={{ label: t('pause.resume'), icon: { name: 'play' }, isWaiting, onClick: () => loop.resume() }}
      tools={
        <>
          {quit && (
            <Tool
              {...quit}
              onClick={() => {
                quit.onClick();
                loop.resume();
              }}
            />
          )}
          <MuteTool />
        </>
      }
    >
      {isWaiting && <p role="alert">{t('pause.pictureLost')}</p>}
    </Bar>
  );
}

export function RoomResult({ stay, current, toLobby }: InMatch): JSX.Element {
  void stay.revision.value;
  const { room, host } = stay;
  const { match, session, ownSeat } = current;
  const { winners, heading, status } = match;
  const contestants = contestantsIn(current);
  const wins = heading.players.map(
    ({ member }, seat) =>
      room.state?.members.find(({ id }) => id === member)?.people[seat - match.seatsOf(member)[0]]?.wins ?? 0,
  );
  const lobby = { label: t('match.lobby'), icon: PEOPLE, onClick: toLobby };
  const rematch = {
    label: t('match.rematch'),
    icon: RESTART,
    onClick: () => void tellIfRefused(() => stay.start()),
  };
  const canRematch = host && stay.canStart;
  const ending =
    status.ending && t(room.refusal ? `room.problem.${room.refusal}` : `room.ending.${status.ending}`);
  const headline =
    winners.length > 0 ? winnersText(winners, contestants) : t('over.title', { phase: 'over' });
  const isKept = ownSeat !== undefined;
  return (
    <Result
      headline={match.isDraw ? t('match.draw', namesOf(winners, contestants)) : headline}
      cause={ending ?? undefined}
      goal={
        host ? (
          <Knocks stay={stay} />
        ) : (
          status.ending !== 'hostGone' &&
          !room.refusal && <p class="room-next">{troubleOf(stay) ?? t('room.hostStarts')}</p>
        )
      }
      main={canRematch ? rematch : lobby}
      tools={
        <>
          {canRematch && <Tool {...lobby} />}
          {isKept && match.game.multiplayer && (
            <Tool
              label={t('replay.title')}
              icon={WATCH}
              onClick={() => navigate(`#/replay/match/${session.id}`)}
            />
          )}
          {isKept && (
            <Tool
              label={t('play.share')}
              icon={{ name: 'share' }}
              onClick={() => shareReplay(session.replay(), session.run, true)}
            />
          )}
        </>
      }
    >
      <PodiumList contestants={contestants} scores={match.scores} winners={winners} wins={wins} />
      <NewMedals session={session} />
    </Result>
  );
}

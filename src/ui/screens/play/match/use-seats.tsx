import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { t } from '../../../../i18n/translate';
import { settings } from '../../../../storage/settings';
import { Dialog } from '../../../components/Dialog';
import { useInputContext } from '../../../components/use-input-context';
import { MatchHud } from '../../../game-view/match/MatchHud';
import { MatchOverlay } from '../../../game-view/match/MatchOverlay';
import { useMatchView } from '../../../game-view/match/match-view';
import { PauseBar } from '../PauseBar';
import type { Live, Parts } from '../parts';
import { showsButtons, TouchButtons } from '../TouchButtons';
import { LineUpForm, Lobby } from './Lobby';
import { MapDialog } from './MapDialog';
import { MatchState } from './match-state';
import { PersonDialog } from './PersonDialog';
import { Podium } from './Podium';
import { BetweenRounds, RoundPrompt, Vacancies } from './prompts';
import { Stations } from './Stations';
import { pressFor, seatControls } from './seat-controls';
import './lobby.css';

/** For a game with several seats: the lobby, each person's controls, everyone's points and the podium. */
export function useSeats(live: Live): Partial<Parts> {
  const { session, begin } = live;
  const { launch } = session;
  const match = useMemo(
    () => new MatchState(session, begin, location.hash.includes('?') || launch.kind === 'try-out'),
    [],
  );
  return useMatch(live, match);
}

export function useMatch(live: Live, match: MatchState): Partial<Parts> {
  const { session, target, fit, steer } = live;
  const { loop } = session;
  useMemo(() => match.follow(session), [session]);
  session.people = match.people.value;
  /** A number is the profile being edited. */
  const [editing, edit] = useState<'map' | 'line-up' | number | null>(null);
  const close = (): void => edit(null);
  const mode = loop.mode.value;
  const view = useMatchView(loop, match.contestants.value);
  useLayoutEffect(() => {
    if (mode === 'playing') match.remember();
    if (mode === 'finished') match.countWin();
  }, [mode]);
  useInputContext(seatControls(match, target));

  const isJoining = mode === 'title' && !match.isGiven.value;
  const isAlone = match.lineUp.value.length === 1;
  const people = match.lineUp.value.map(({ corner, profile }) => ({
    isOpposite: showsButtons(settings.value) && !isAlone && (corner === 1 || corner === 3),
    answer: mode === 'title' ? match.answers.value[profile] : undefined,
  }));
  return {
    scoreLine: (corner) => <MatchHud view={view}>{corner}</MatchHud>,
    overlay: fit && (
      <MatchOverlay view={view} fit={fit} people={people}>
        <RoundPrompt loop={loop} />
      </MatchOverlay>
    ),
    panels: {
      title: <Lobby live={live} match={match} onEdit={edit} />,
      playing: <BetweenRounds loop={loop} view={view} />,
      paused: (
        <PauseBar live={live} onNewGame={() => match.toLobby()}>
          <Vacancies match={match} />
        </PauseBar>
      ),
      finished: <Podium key={session.id} session={session} match={match} />,
    },
    buttons: (
      <>
        {(isJoining || !isAlone) && (
          <Stations
            match={match}
            view={view}
            isJoining={isJoining}
            onPress={(index, action) => pressFor(match, target, { kind: 'corner', index }, action)}
          />
        )}
        {/* In the lobby they lie unseen under the stations, so that the field is already where it will be played. */}
        {isAlone && (
          <TouchButtons session={session} seat={isJoining ? undefined : match.firstSeat} onPress={steer} />
        )}
      </>
    ),
    announcer: null,
    dialog:
      editing === 'map' ? (
        <MapDialog session={session} choose={(next) => match.choose(next)} onClose={close} />
      ) : editing === 'line-up' ? (
        <Dialog
          title={t('match.lineUp')}
          onClose={close}
          footer={
            <button type="button" class="button primary" onClick={close}>
              {t('match.done')}
            </button>
          }
        >
          <LineUpForm session={session} match={match} onEdit={edit} />
        </Dialog>
      ) : (
        editing !== null && <PersonDialog match={match} profile={editing} onClose={close} />
      ),
    choose: (next) => match.chooseOnForm(next),
    playOn: () => match.rematch(),
  };
}

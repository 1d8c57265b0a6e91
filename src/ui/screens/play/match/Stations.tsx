import type { JSX } from 'preact';
import { t } from '../../../../i18n/translate';
import type { SteeringAction } from '../../../../input/actions';
import { isVacant, PROFILES, seatOfDevice } from '../../../../play/line-up';
import { settings } from '../../../../storage/settings';
import { Icon } from '../../../components/Icon';
import { Face, seatStyle } from '../../../game-view/match/Face';
import type { MatchView } from '../../../game-view/match/match-view';
import { showsButtons, ThumbButton } from '../TouchButtons';
import type { MatchState } from './match-state';
import './stations.css';

export const PLUS = { path: 'M12 6v12M6 12h12' };

interface StationsProps {
  readonly match: MatchState;
  readonly view: MatchView;
  readonly isJoining: boolean;
  onPress(corner: number, action: SteeringAction | null): void;
}

function Owner({ match, view, seat }: Pick<StationsProps, 'match' | 'view'> & { seat: number }): JSX.Element {
  const contestant = view.contestants[seat];
  const { score, isOut } = view.standings.value[seat] ?? { score: 0, isOut: false };
  return (
    <div class={isOut ? 'station-owner out' : 'station-owner'} aria-hidden="true">
      <Face
        {...contestant}
        answer={match.answers.value[match.lineUp.value[seat - match.firstSeat].profile]}
      />
      <span class="one-name">{contestant.name}</span>
      <b>{score}</b>
    </div>
  );
}

/** Each person's two buttons, at their own end or corner of the device and facing them. */
export function Stations({ match, view, isJoining, onPress }: StationsProps): JSX.Element | null {
  if (!showsButtons(settings.value)) return null;
  const lineUp = match.lineUp.value;
  const isTablet = matchMedia('(min-width: 600px) and (min-height: 600px)').matches;
  const hasCorners = isTablet || lineUp.some(({ corner }) => (corner ?? 0) > 1);
  // Only stations that stay for the match take room from the field.
  const stays = lineUp.length > 1 && lineUp.some(({ corner }) => corner !== null);
  const hasRoom = (isJoining && lineUp.length < PROFILES.length) || lineUp.some(isVacant);

  const station = (corner: number): JSX.Element | null => {
    const place = seatOfDevice(lineUp, { kind: 'corner', index: corner });
    const seat = match.firstSeat + place;
    const contestant = place < 0 ? undefined : view.contestants[seat];
    if (!contestant && !hasRoom) return null;
    const turn = (action: SteeringAction): JSX.Element => (
      <ThumbButton action={action} seat={seat} onPress={() => onPress(corner, action)} />
    );
    return contestant ? (
      <fieldset
        key={corner}
        class={`station corner-${corner}`}
        style={seatStyle(contestant.look)}
        aria-label={contestant.name}
        data-no-tap
      >
        {turn('turn-left')}
        <Owner match={match} view={view} seat={seat} />
        {turn('turn-right')}
      </fieldset>
    ) : (
      <div key={corner} class={`station corner-${corner}`} data-no-tap>
        <button
          type="button"
          class="button join"
          data-no-swipe
          data-join={corner}
          // Two fingers that are down together make no click.
          onPointerUp={() => onPress(corner, null)}
          onClick={(event) => event.detail === 0 && onPress(corner, null)}
        >
          <Icon {...PLUS} />
          {t('match.tapToJoin')}
        </button>
      </div>
    );
  };
  return (
    <div class={`stations ${hasCorners ? 'corners' : 'ends'} ${stays ? 'staying' : 'passing'}`}>
      {PROFILES.slice(0, hasCorners ? 4 : 2).map(station)}
    </div>
  );
}

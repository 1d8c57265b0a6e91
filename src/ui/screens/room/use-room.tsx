// What a room adds to the live screen.
import { computed } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { openLineUp } from '../../../play/line-up';
import { RaceLoop } from '../../../play/race-loop';
import type { RoomMatch } from '../../../play/room-match';
import { useWakeLock } from '../../game-view/use-loop';
import { MatchState } from '../play/match/match-state';
import { useMatch } from '../play/match/use-seats';
import type { Feature, Live, Parts } from '../play/parts';
import { type HeadTag, HeadTags } from './HeadTags';
import { contestantsIn } from './names';
import { type InMatch, RoomNews, RoomPause, RoomResult } from './panels';

/** The room has said who plays. This device has some of the seats, each with the corner and the keys of its number. */
class SeatsInRoom extends MatchState {
  override readonly people;
  override readonly contestants;

  constructor(current: RoomMatch) {
    const { session, match, ownSeat } = current;
    super(session, async () => false, false);
    const { people = [] } = session;
    this.people = computed(() => [...people]);
    this.contestants = computed(() => contestantsIn(current));
    this.firstSeat = ownSeat ?? 0;
    this.lineUp.value = openLineUp(Math.max(1, match.seatsOf(match.member).length));
  }
}

/** In a race, the ghosts wear their names. On one field, a ring keeps round this device's own snakes. */
function tagsOf(current: RoomMatch): HeadTag[] {
  const { loop, match } = current;
  const contestants = contestantsIn(current);
  if (!(loop instanceof RaceLoop)) return match.seats.map((seat) => ({ seat, look: contestants[seat].look }));
  return contestants.map(({ name, look }, seat) => ({ seat, look, name, isGhost: true }));
}

function useRoom(inMatch: InMatch, live: Live, parts: Parts): Partial<Parts> {
  const { stay, current } = inMatch;
  const { loop, match } = current;
  void stay.revision.value;
  // The others may be waiting, or starting the next match.
  useWakeLock(true);
  useLayoutEffect(() => () => stay.room.setPlaying(null), []);
  return {
    overlay: [
      parts.overlay,
      live.fit && <HeadTags key="tags" loop={loop} fit={live.fit} tags={tagsOf(current)} />,
    ],
    panels: {
      playing: (
        <>
          {!match.game.multiplayer && parts.panels.playing}
          <RoomNews {...inMatch} />
        </>
      ),
      paused: <RoomPause {...inMatch} live={live} />,
      finished: match.isOver ? <RoomResult {...inMatch} /> : <RoomNews {...inMatch} />,
    },
    // Someone who watches the rest of a race needs the buttons' room for its standings.
    ...(loop.mode.value === 'finished' && !match.isOver && { buttons: null }),
    // A tap that was meant for the race must not start the next for everyone.
    playOn: () => {},
  };
}

export function roomFeatures(inMatch: InMatch): Feature[] {
  const { current } = inMatch;
  const useSeats: Feature = (live) =>
    useMatch(
      live,
      useMemo(() => new SeatsInRoom(current), []),
    );
  const useThisRoom: Feature = (live, parts) => useRoom(inMatch, live, parts);
  return current.match.game.multiplayer ? [useSeats, useThisRoom] : [useThisRoom];
}

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { message } from '../../../engine/message';
import { parseRoomCode } from '../../../net/room-code';
import { type RoomNote, readRoomNote } from '../../../play/room-note';
import { type RoomKit, RoomSession } from '../../../play/room-session';
import { Notices, notify, withdraw } from '../../components/notices';
import { useLoaded } from '../../components/use-loaded';
import { navigate, rewriteAddress, type ScreenProps } from '../../routes';
import { LiveScreen } from '../play/LiveScreen';
import { Doorstep } from './Doorstep';
import { Entrance, Invitation } from './Entrance';
import { loadKit } from './load-kit';
import { RoomLobby } from './RoomLobby';
import { roomFeatures } from './use-room';
import './room.css';

export const placesNotices = true;

const MATCH_WAITS = message('room.matchWaits');

function InRoom({ stay, onAgain }: { stay: RoomSession; onAgain(): void }): JSX.Element {
  void stay.revision.value;
  const current = stay.current.value;
  /** A guest may go to the lobby before the host does. */
  const [leftMatch, leaveMatch] = useState<number | null>(null);
  if (current && current.match.id !== leftMatch) {
    const toLobby = (): void => (stay.host ? stay.host.toLobby() : leaveMatch(current.match.id));
    const features = roomFeatures({ stay, current, toLobby });
    return (
      <LiveScreen
        key={current.session.id}
        session={current.session}
        begin={async () => false}
        features={features}
      />
    );
  }
  return (
    <>
      {stay.room.state && !stay.room.refusal ? (
        <RoomLobby stay={stay} />
      ) : (
        <Doorstep stay={stay} onAgain={onAgain} />
      )}
      <Notices floating />
    </>
  );
}

/** Keeps this device in the room that the note names, while the screen is open. */
function useStay(kit: RoomKit | undefined, note: RoomNote | null): RoomSession | null {
  const [stay, setStay] = useState<RoomSession | null>(null);
  useLayoutEffect(() => {
    if (!kit || !note) return;
    const opened = new RoomSession(kit, note);
    const address = `#/room/${note.code}`;
    rewriteAddress(address);
    withdraw(MATCH_WAITS);
    setStay(opened);
    return () => {
      const { match } = opened.room;
      opened.close();
      if (match?.needs(match.member) && readRoomNote())
        notify(MATCH_WAITS, { action: { label: message('room.return'), run: () => navigate(address) } });
    };
  }, [kit, note]);
  return stay;
}

/** `#/room` offers to open a room, and `#/room/<code>` to join one. A tab that is in that room goes straight back in. */
export default function RoomScreen({ route }: ScreenProps): JSX.Element | null {
  const typed = route.path.join('/');
  const code = parseRoomCode(typed);
  const loaded = useLoaded(loadKit, []);
  const [note, enter] = useState(() => [readRoomNote()].find((kept) => kept && kept.code === code) ?? null);
  const kit = loaded && 'games' in loaded ? loaded : undefined;
  const stay = useStay(kit, note);
  if (stay && note) return <InRoom stay={stay} onAgain={() => enter({ ...note })} />;
  if (!loaded || (kit && note)) return null;
  return (
    <>
      {code && kit ? (
        <Invitation kit={kit} code={code} onEnter={enter} />
      ) : (
        <Entrance kit={loaded} typed={typed} onEnter={enter} />
      )}
      <Notices floating />
    </>
  );
}

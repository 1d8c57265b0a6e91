import { type Message, message } from '../../../engine/message';
import { GAMES, loadGame } from '../../../games';
import { parseJson } from '../../../net/protocol';
import { NETWORK_SETTINGS_FILE, NetworkSettingsSchema } from '../../../platform/network-settings';
import type { RoomKit } from '../../../play/room-session';
import { ownPlayer } from '../../../storage/identity';

/** Or why there can be no room here. It contacts only the site's own host. */
export async function loadKit(): Promise<RoomKit | Message> {
  if (!window.RTCPeerConnection || !crypto.subtle) return message('room.problem.unsupported');
  const [text, games, player] = await Promise.all([
    fetch(NETWORK_SETTINGS_FILE).then(
      (response) => response.text(),
      () => null,
    ),
    // A game with a map is one of puzzles, which have nothing to race for.
    Promise.all(GAMES.filter(({ hasMap }) => !hasMap).map(({ id }) => loadGame(id))),
    ownPlayer(),
  ]);
  if (text === null) return message('app.needsConnection');
  const network = parseJson(NetworkSettingsSchema, text);
  if (!network) return message('room.problem.settings', { file: NETWORK_SETTINGS_FILE });
  games.sort((one, other) => Number(!one.multiplayer) - Number(!other.multiplayer));
  return { network, games, player };
}

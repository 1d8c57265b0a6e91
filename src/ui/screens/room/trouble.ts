import { t } from '../../../i18n/translate';
import type { RoomSession } from '../../../play/room-session';

/** What is wrong for a device that is in the room, if anything. */
export function troubleOf({ room }: RoomSession): string | null {
  if (room.problem) return t(`room.problem.${room.problem}`);
  return room.isConnected ? null : t('room.problem.hostAway');
}

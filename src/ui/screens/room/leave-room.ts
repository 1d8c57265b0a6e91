import { t } from '../../../i18n/translate';
import type { RoomSession } from '../../../play/room-session';
import { ask } from '../../components/ask';
import { navigate } from '../../routes';

export async function leaveRoom(stay: RoomSession): Promise<void> {
  const hasGuests = (stay.host?.state.members.length ?? 0) > 1;
  const question = () => ({ title: t('room.leave'), text: t('room.closes'), yes: t('match.leave') });
  if (hasGuests && !(await ask(question))) return;
  stay.leave();
  navigate('#/room', { replace: true });
}

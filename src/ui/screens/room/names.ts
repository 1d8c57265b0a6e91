import { t } from '../../../i18n/translate';
import type { Person } from '../../../net/protocol';
import type { RoomMatch } from '../../../play/room-match';
import { type Contestant, contestantsOf } from '../../game-view/match/contestants';

export function nameOf({ name }: Person, place: number): string {
  return name || t('match.player', { number: place + 1 });
}

/** Everyone in a match, by seat. The outfit is on this device's own snake. */
export function contestantsIn({ match, ownSeat }: RoomMatch): Contestant[] {
  const people = match.heading.players.map(({ name, look }, profile) => ({ name, look, profile }));
  return contestantsOf(match.allSeats.length, people, ownSeat ?? -1);
}

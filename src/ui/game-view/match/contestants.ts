import type { MessageCode } from '../../../engine/message';
import type { RecordedGame } from '../../../engine/recorded-game';
import type { SeatedPerson } from '../../../engine/recording';
import { t } from '../../../i18n/translate';
import type { Wearer } from '../../../render/garden/skins';
import { SEAT_LOOKS } from '../../../render/seat-looks';

/** Whoever is in a seat, as the page shows them. */
export interface Contestant {
  readonly name: string;
  /** An index into the looks that a seat's snake can have. */
  readonly look: number;
  readonly wearer: Wearer;
}

export const LOOKS = [...SEAT_LOOKS.keys()];

export function lookName(look: number): string {
  return t(`match.look.${SEAT_LOOKS[look].id}` as MessageCode);
}

/** People get the snakes that they chose, and a rival goes by its snake's name. */
export function contestantsOf(seats: number, seated: readonly SeatedPerson[], ownSeat = 0): Contestant[] {
  const free = new Set(LOOKS);
  const take = (...wanted: (number | undefined)[]): number | undefined =>
    wanted.find((look) => look !== undefined && free.delete(look));
  const chosen = seated.map(({ look }) => take(look));
  const usual = seated.map(({ profile }, seat) => chosen[seat] ?? take(profile));
  const people = seated.map(
    ({ profile, name }, seat): Contestant => ({
      wearer: seat === ownSeat ? 'owner' : 'guest',
      name: name || t('match.player', { number: profile + 1 }),
      look: usual[seat] ?? (take(...free) as number),
    }),
  );
  // From the far end, so that the rivals stay the same while people join.
  const rivals = [...free].reverse().slice(0, Math.max(0, seats - seated.length));
  return [
    ...people,
    ...rivals.map(
      (look): Contestant => ({
        name: t(`match.rival.${SEAT_LOOKS[look].id}` as MessageCode),
        look,
        wearer: 'rival',
      }),
    ),
  ];
}

export function namesOf(
  seats: readonly number[],
  contestants: readonly Contestant[],
): { names: { and: string[] }; count: number } {
  return { names: { and: seats.map((seat) => contestants[seat].name) }, count: seats.length };
}

export function winnersText(winners: readonly number[], contestants: readonly Contestant[]): string {
  const isDraw = new Set(winners.map((seat) => contestants[seat].wearer === 'rival')).size > 1;
  return t(isDraw ? 'match.draw' : 'match.won', namesOf(winners, contestants));
}

/** Everyone in a match that is watched. Where its recording does not say who played, the people are nameless. */
export function contestantsIn(
  { seats, people }: RecordedGame,
  seated?: readonly SeatedPerson[],
): Contestant[] {
  return contestantsOf(
    seats,
    Array.from({ length: people }, (_, profile) => seated?.[profile] ?? { profile }),
  );
}

/** How a finished match ended. */
export function resultText({ game, world, setup }: RecordedGame, contestants: readonly Contestant[]): string {
  const winners = game.multiplayer?.winners(world, setup.options) ?? [];
  if (winners.length === 0) return world.ending ? t(world.ending) : '';
  return winnersText(winners, contestants);
}

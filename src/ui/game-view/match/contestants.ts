import type { MessageCode } from '../../../engine/message';
import type { RecordedGame } from '../../../engine/recorded-game';
import { t } from '../../../i18n/translate';
import type { Wearer } from '../../../render/garden/skins';
import { SEAT_LOOKS } from '../../../render/seat-looks';
import type { Settings } from '../../../storage/settings';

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

/** `seated` has one for each person. People get the snakes that they chose, and a rival goes by its snake's name. */
export function contestantsOf(
  seats: number,
  seated: readonly number[],
  profiles: Settings['profiles'] = {},
): Contestant[] {
  const free = new Set(LOOKS);
  const take = (...wanted: (number | undefined)[]): number | undefined =>
    wanted.find((look) => look !== undefined && free.delete(look));
  const chosen = seated.map((profile) => take(profiles[profile]?.look));
  const usual = seated.map((profile, seat) => chosen[seat] ?? take(profile));
  const people = seated.map(
    (profile, seat): Contestant => ({
      wearer: seat === 0 ? 'owner' : 'guest',
      name: profiles[profile]?.name?.trim() || t('match.player', { number: profile + 1 }),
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

/** How a finished match ended. */
export function resultText({ game, world, setup }: RecordedGame, contestants: readonly Contestant[]): string {
  const winners = game.multiplayer?.winners(world, setup.options) ?? [];
  if (winners.length === 0) return world.ending ? t(world.ending) : '';
  const isDraw = new Set(winners.map((seat) => world.players?.[seat].control)).size > 1;
  return t(isDraw ? 'match.draw' : 'match.won', namesOf(winners, contestants));
}

import * as v from 'valibot';
import { cleanName } from '../engine/names';
import { type Player, PlayerIdSchema } from '../formats/player';
import { type Kind, newId, Time } from './kind';
import type { Records } from './records';
import { settings } from './settings';
import { transact } from './transact';

/** This device's random id. A backup may bring in others, which are the same person's. */
export const IDENTITY: Kind<{ id: string; made: number }> = {
  name: 'identity',
  version: 1,
  schema: v.object({ id: PlayerIdSchema, made: Time }),
  idOf: ({ id }) => id,
  merge: (_, stored) => stored,
};

/** The oldest first: that is the one which friends have known longest. */
export async function ownIds(records: Records): Promise<string[]> {
  return (await records.list(IDENTITY)).sort((a, b) => a.made - b.made).map(({ id }) => id);
}

/** Until the player has been shown it, the name that they put beside their scores. */
export function ownName(): string {
  return cleanName(settings.value.sharedName ?? settings.value.playerName);
}

export function ownOutfit(): Player['outfit'] {
  const { pattern, hat } = settings.value.outfit;
  return { pattern, hat };
}

/** The player as friends see them. The id is made when it is first needed. */
export function ownPlayer(): Promise<Player> {
  return transact(async (records) => {
    const [known] = await ownIds(records);
    const id = known ?? newId();
    if (!known) records.put(IDENTITY, { id, made: Date.now() });
    return { id, name: ownName(), outfit: ownOutfit() };
  });
}

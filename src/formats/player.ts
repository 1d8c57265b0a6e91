import * as v from 'valibot';
import { PersonNameSchema } from '../engine/names';

export const PlayerIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{3,32}$/));
const GarmentId = v.optional(v.pipe(v.string(), v.maxLength(32)));

export const PlayerSchema = v.object({
  /** Random, and made on their device. Names need not differ. */
  id: PlayerIdSchema,
  /** Empty if they left it out. */
  name: PersonNameSchema,
  outfit: v.object({ pattern: GarmentId, hat: GarmentId }),
});
/** Somebody as their friends see them. */
export type Player = v.InferOutput<typeof PlayerSchema>;

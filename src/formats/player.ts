import * as v from 'valibot';

export const MAX_NAME_LENGTH = 24;

/** Controls, line breaks and the marks that steer a line's direction. The two joiners stay, as scripts and emoji need them. */
const UNSEEN = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;

/** One line of at most 24 characters, which cannot reorder the words round it. */
export function cleanName(typed: string): string {
  const line = typed
    .replace(/[^\S\ufeff]/g, ' ')
    .replace(UNSEEN, '')
    .replace(/ +/g, ' ')
    .trim();
  const name = [...line].slice(0, MAX_NAME_LENGTH).join('').trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : '';
}

export const NameSchema = v.pipe(v.string(), v.transform(cleanName));
export const PlayerIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{3,32}$/));
const GarmentId = v.optional(v.pipe(v.string(), v.maxLength(32)));

export const PlayerSchema = v.object({
  /** Random, and made on their device. Names need not differ. */
  id: PlayerIdSchema,
  /** Empty if they left it out. */
  name: NameSchema,
  outfit: v.object({ pattern: GarmentId, hat: GarmentId }),
});
/** Somebody as their friends see them. */
export type Player = v.InferOutput<typeof PlayerSchema>;

import * as v from 'valibot';

/** Of a level, an author or a pack. It is counted as a text field's `maxLength` is. */
export const LONGEST_NAME = 80;

/** A longer name is cut, never refused: released versions wrote such names into files, links and backups. */
export function shortName(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  // Half of a surrogate pair is no character.
  return `${name.slice(0, LONGEST_NAME - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export const NameSchema = v.pipe(v.string(), v.transform(shortName));

/** Of a person. */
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

export const PersonNameSchema = v.pipe(v.string(), v.transform(cleanName));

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

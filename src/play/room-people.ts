import { cleanName } from '../engine/names';
import { MOST_PEOPLE } from '../net/limits';
import type { Person } from '../net/protocol';
import { ownName } from '../storage/identity';
import { settings, updateSettings } from '../storage/settings';
import { MAX_PROFILE_NAME } from '../storage/settings-schema';

/** The device's owner goes by the name that their friends know. The others have the profiles of a match on one device. */
export function personHere(index: number): Person {
  const { profiles, sharedName } = settings.value;
  const { name = '', look = index } = profiles[index] ?? {};
  const known = index === 0 && (sharedName !== null || ownName()) ? ownName() : cleanName(name);
  return { name: known, look: look % MOST_PEOPLE };
}

/** Remembers it for the next room. */
export function changePersonHere(index: number, { name, look }: Partial<Person>): void {
  const { profiles } = settings.value;
  const profile = { ...profiles[index], ...(look !== undefined && { look }) };
  if (name !== undefined && index > 0) profile.name = name.slice(0, MAX_PROFILE_NAME);
  updateSettings({
    profiles: { ...profiles, [index]: profile },
    ...(name !== undefined && index === 0 && { sharedName: cleanName(name) }),
  });
}

import { MOST_PEOPLE } from './limits';
import type { Member, Person } from './protocol';

export function countPeople(members: readonly Pick<Member, 'people'>[]): number {
  return members.reduce((count, { people }) => count + people.length, 0);
}

/** Each gets the snake that they asked for, or a free one. Wins stay with the place on the device. */
export function seatPeople(
  wanted: readonly Person[],
  others: readonly Member[],
  before: Member['people'] = [],
): Member['people'] {
  const free = new Set(Array.from({ length: MOST_PEOPLE }, (_, look) => look));
  for (const { people } of others) for (const { look } of people) free.delete(look);
  const people = wanted.slice(0, free.size);
  const granted = people.map(({ look }) => free.delete(look));
  return people.map(({ look: asked, ...person }, index) => {
    const look = granted[index] ? asked : [before[index]?.look, ...free].find((other) => free.delete(other));
    return { ...person, look: look as number, wins: before[index]?.wins ?? 0 };
  });
}

// Who sits where in a game for several, and which device is whose.
import type { Person as StoredPerson } from '../storage/settings-schema';

/** `profile` says which of the four names and snakes is theirs. */
export type Person = Omit<StoredPerson, 'slot'> & { readonly profile: number };

const MOST_PEOPLE = 4;
export const PROFILES = Array.from({ length: MOST_PEOPLE }, (_, profile) => profile);

/** A corner of the touch screen, a set of keys or a gamepad, by its number. */
export interface InputDevice {
  readonly kind: 'corner' | 'keys' | 'pad';
  readonly index: number;
}

/** In the order of their profiles, which is the order of their seats. Never empty. */
export type LineUp = readonly Person[];

/** `lobby`: a first press picks the person's one device. `given`: a link gave the seats, and each keeps its corner. */
export type Joining = 'lobby' | 'given' | 'closed';

const NO_DEVICE = { corner: null, keys: null, pad: null } as const;

/** Seats that nobody has taken yet: each answers to the corner and the keys with its number. */
export function openLineUp(people: number): LineUp {
  return PROFILES.slice(0, people).map((profile) => ({
    profile,
    corner: profile,
    keys: profile,
    pad: null,
    isTaken: false,
  }));
}

export function seatOfDevice(lineUp: LineUp, { kind, index }: InputDevice): number {
  return lineUp.findIndex((person) => person[kind] === index);
}

/** Its gamepad has gone, and any free device may take its place. */
export function isVacant({ isTaken, keys, pad }: Person): boolean {
  return !isTaken && keys === null && pad === null;
}

function sorted(people: readonly Person[]): LineUp {
  return people.toSorted((one, other) => one.profile - other.profile);
}

/** The line-up once a device has been pressed: its owner is there, or it takes a free seat, or it adds one. */
export function join(lineUp: LineUp, device: InputDevice, joining: Joining): LineUp {
  const { kind, index } = device;
  const mayTakeOpenSeat = kind === 'pad' || (kind === 'keys' && joining !== 'closed');
  const person =
    lineUp[seatOfDevice(lineUp, device)] ??
    lineUp.find(isVacant) ??
    lineUp.find(({ isTaken }) => !isTaken && mayTakeOpenSeat);
  if (person?.isTaken) return lineUp;

  const others = lineUp.filter((other) => other !== person);
  const free = PROFILES.filter((profile) => others.every((other) => other.profile !== profile));
  // Whoever comes back to the same corner or keys finds the same name and snake.
  const profile = kind !== 'pad' && free.includes(index) ? index : free[0];
  const newcomer = { ...NO_DEVICE, profile, [kind]: index, isTaken: true };
  if (!person) return joining === 'closed' || free.length === 0 ? lineUp : sorted([...others, newcomer]);
  if (joining === 'lobby')
    return sorted([...others, { ...newcomer, profile: others.length > 0 ? person.profile : profile }]);
  return sorted([
    ...others,
    { ...person, keys: kind === 'pad' ? null : person.keys, [kind]: index, isTaken: true },
  ]);
}

export function leave(lineUp: LineUp, seat: number): LineUp {
  return lineUp.length === 1 ? openLineUp(1) : lineUp.toSpliced(seat, 1);
}

/** With no `pad`, all of them: the next visit may number the pads otherwise. */
export function unplug(lineUp: LineUp, pad?: number): LineUp {
  return lineUp.map((person) =>
    person.pad !== null && person.pad === (pad ?? person.pad)
      ? { ...person, pad: null, isTaken: false }
      : person,
  );
}

/** Keeps those who are seated, as far as there is room, and gives each new seat a free corner and free keys. */
export function resize(lineUp: LineUp, people: number): LineUp {
  const next = lineUp.slice(0, people);
  const free = (part: 'profile' | 'corner' | 'keys'): number =>
    PROFILES.find((index) => next.every((person) => person[part] !== index)) as number;
  while (next.length < people)
    next.push({
      profile: free('profile'),
      corner: free('corner'),
      keys: free('keys'),
      pad: null,
      isTaken: false,
    });
  return sorted(next);
}

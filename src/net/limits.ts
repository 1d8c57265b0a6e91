// What a device may send, and how long it is waited for. The table in docs/rooms.md gives the same figures.
import { MOST_SEATS } from '../engine/recording';

export const MOST_PEOPLE = MOST_SEATS;
export const MOST_ON_ONE_DEVICE = 4;
/** Devices that have connected and have not been let in. */
export const MOST_KNOCKING = 8;

/** In characters. Only the host sends a whole match, with its level and every command so far. */
export const MOST_FROM_GUEST = 4096;
export const MOST_FROM_HOST = 1_000_000;
/** The burst is what may pile up while the receiver's page is frozen. */
export const MESSAGE_RATE = { perSecond: 100, burst: 2000 } as const;

/** How far a device may play beyond the last confirmed step. */
export const MOST_STEPS_AHEAD = 10;
/** For one seat in one message. */
export const MOST_STEPS_SENT = 64;
export const MOST_MATCH_STEPS = 100_000;
/** How often in a match a device's game is mended before it is given up. */
export const MOST_REPAIRS = 3;
/** How far a racer's game may be ahead of the host's clock. */
export const RACE_LEAD_MS = 10_000;

export const HEARTBEAT_MS = 500;
/** A device that has sent nothing for this long is away. */
export const SILENCE_MS = 2500;
export const REJOIN_MS = 30_000;
/** How long a guest looks for a room before it says that there is none. It goes on looking. */
export const SEARCH_MS = 12_000;

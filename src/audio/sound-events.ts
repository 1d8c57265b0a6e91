import type { GameEvent } from '../engine/events';
import type { SoundEvent, Sounds } from '../engine/sounds';

type PlainSoundEvent = Exclude<SoundEvent, `eat:${string}`>;

export const USUAL_SOUNDS: Sounds & Readonly<Record<PlainSoundEvent, string | null>> = {
  step: 'tick',
  eat: 'eat',
  'eat:butterfly': 'sparkle',
  'eat:power-up': 'power',
  'eat:key': 'key',
  'eat:toadstool': 'toadstool',
  'eat:nut': 'crack',
  'eat:pinwheel': 'whirr',
  leave: null,
  bite: 'bite',
  bitten: 'bitten',
  swallow: 'swallow',
  crash: 'crash',
  'enemy-crash': null,
  'timer-low': 'warning',
  'timer-out': 'time-up',
  'exit-open': 'opening',
  'extra-life': 'extra-life',
  sprout: 'sprout',
  bounce: 'bounce',
  hop: 'hop',
  daze: 'daze',
  jump: 'jump',
  warp: 'warp',
  flip: 'flip',
  shed: 'rustle',
  lay: 'plop',
  hatch: 'hatch',
  unlock: 'unlock',
  push: 'push',
  splash: 'splash',
  'door-open': 'creak',
  'door-shut': 'latch',
  blocked: 'bump',
  undo: 'rewind',
  // The crash in the same step has said it.
  'life-lost': null,
  'level-cleared': 'cleared',
  'all-cleared': 'fanfare',
  'round-over': 'cleared',
  won: 'fanfare',
  record: 'record',
  medal: 'medal',
  star: 'star',
  countdown: 'pip',
};

export function plainSoundEvent(soundEvent: SoundEvent): PlainSoundEvent {
  return soundEvent.split(':')[0] as PlainSoundEvent;
}

/** The name of an event's sound, or null for silence. */
export function soundOf(soundEvent: SoundEvent, own: Sounds = {}): string | null {
  const plain = plainSoundEvent(soundEvent);
  return (
    [own[soundEvent], USUAL_SOUNDS[soundEvent], own[plain], USUAL_SOUNDS[plain]].find(
      (name) => name !== undefined,
    ) ?? null
  );
}

/** What an event is to the people in these `seats`: another's meal must not sound like a reward. */
export function soundEventOf(event: GameEvent, seats: readonly number[]): SoundEvent | null {
  const isLocal = (seat: number | null = null): boolean => seat !== null && seats.includes(seat);
  switch (event.type) {
    case 'say':
      return null;
    case 'medal':
      return event.seats.some(isLocal) ? 'medal' : null;
    case 'round-end':
      return event.outcome;
    case 'eat':
      if (isLocal(event.snake?.seat)) return `eat:${event.item.kind}`;
      return event.item.kind === 'egg' && event.item.variant === 'blue' ? 'bitten' : 'leave';
    case 'bite':
      return isLocal(event.victim.seat) ? 'bitten' : 'bite';
    case 'swallow':
      return isLocal(event.victim.seat) ? 'crash' : 'swallow';
    case 'crash':
      return isLocal(event.snake.seat) ? 'crash' : 'enemy-crash';
    default:
      return event.type;
  }
}

import type { GameEvent } from '../engine/events';
import type { SoundEvent, Sounds } from '../engine/sounds';
import { type Clips, EFFECTS_PEAK } from './clip';
import { plainSoundEvent, soundEventOf, soundOf } from './sound-events';

export interface AudioSettings {
  readonly muted: boolean;
  readonly volume: number;
  readonly stepSound: boolean;
  readonly vibration: boolean;
}

export interface Audio {
  configure(settings: AudioSettings): void;
  /** One step's tick and events, as they are to the people in these `seats`. */
  step(
    events: readonly GameEvent[],
    sounds: Sounds | undefined,
    stepMs: number,
    seats: readonly number[],
  ): void;
  /** A `pitch` of 2 is an octave up. */
  play(soundEvent: SoundEvent, sounds?: Sounds, pitch?: number): void;
  /** Asks the browser to let sound through. Touches and keys do this by themselves; a gamepad does not. */
  wake(): void;
}

/** What the mixer needs of the machine. */
export interface AudioOutput {
  setVolume(volume: number): void;
  sound(name: string, level: number, rate: number): void;
  vibrate(pattern: readonly number[]): void;
  wake(): void;
  now(): number;
}

/** Ticks closer than this would run together into a drone. */
const SHORTEST_TICK_MS = 70;
/** How long an event's sound waits before it is heard again. Some can come with every step. */
const REST_MS: Partial<Record<SoundEvent, number>> = {
  shed: 1500,
  daze: 400,
  hop: 250,
  leave: 200,
  bounce: 120,
  won: 800,
  star: 0,
};
const USUAL_REST_MS = 30;
/** In ms: on, off, on. The first that a step has is used. */
const VIBRATIONS: readonly (readonly [SoundEvent, readonly number[]])[] = [
  ['crash', [70, 40, 110]],
  ['bitten', [40]],
  ['swallow', [30]],
  ['eat', [15]],
  ['bite', [15]],
];
const GOLDEN_ANGLE = 2.39996;

/** Squared, so that the slider's halfway sounds about half as loud. */
export function gainOf({ muted, volume }: AudioSettings): number {
  return muted ? 0 : volume ** 2;
}

/** Decides what is heard and felt. */
export function createMixer(clips: Clips, output: AudioOutput): Audio {
  let settings: AudioSettings = { muted: false, volume: 1, stepSound: true, vibration: true };
  let steps = 0;
  let played = 0;
  const lastHeard = new Map<string, number>();

  function sound(soundEvents: readonly SoundEvent[], sounds: Sounds | undefined, pitch = 1): void {
    if (settings.muted || settings.volume === 0) return;
    const now = output.now();
    const names: string[] = [];
    for (const soundEvent of soundEvents) {
      const name = soundOf(soundEvent, sounds);
      if (name === null || !(name in clips)) continue;
      if (now - (lastHeard.get(name) ?? -Infinity) < (REST_MS[soundEvent] ?? USUAL_REST_MS)) continue;
      lastHeard.set(name, now);
      names.push(name);
    }
    // Sounds that start together share the headroom.
    const total = names.reduce((sum, name) => sum + clips[name].level, 0);
    for (const name of names) {
      const { level, wander } = clips[name];
      output.sound(
        name,
        level / Math.max(1, total / EFFECTS_PEAK),
        pitch + wander * Math.sin(played++ * GOLDEN_ANGLE),
      );
    }
  }

  return {
    configure(next) {
      settings = next;
      output.setVolume(gainOf(next));
    },
    step(events, sounds, stepMs, seats) {
      const soundEvents = events.flatMap((event) => soundEventOf(event, seats) ?? []);
      const plain: SoundEvent[] = soundEvents.map(plainSoundEvent);
      const stepsPerTick = Math.ceil(SHORTEST_TICK_MS / Math.max(1, stepMs));
      if (steps++ % stepsPerTick === 0 && settings.stepSound && !plain.includes('crash'))
        soundEvents.push('step');
      sound(soundEvents, sounds);
      const vibration = VIBRATIONS.find(([soundEvent]) => plain.includes(soundEvent));
      if (vibration && settings.vibration) output.vibrate(vibration[1]);
    },
    play: (soundEvent, sounds, pitch) => sound([soundEvent], sounds, pitch),
    wake: () => output.wake(),
  };
}

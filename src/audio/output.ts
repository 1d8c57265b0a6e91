import { Howl, Howler } from 'howler/src/howler.core.js';
import type { Clips } from './clip';
import { keepContext } from './context';
import type { AudioOutput } from './mixer';

type Speaker = Pick<AudioOutput, 'setVolume' | 'sound' | 'wake'>;

const ignore = (): void => {};
const NO_SPEAKER: Speaker = { setVolume: ignore, sound: ignore, wake: ignore };

function openSpeaker(url: string, clips: Clips): Speaker {
  // Howler unlocks only once, and its own suspending leaves iOS silent: both are done here instead.
  Howler.autoUnlock = false;
  Howler.autoSuspend = false;
  // Asking for the volume makes Howler open its context.
  Howler.volume();
  if (!Howler.usingWebAudio) return NO_SPEAKER;

  const context = Howler.ctx;
  const load = (): Howl =>
    new Howl({
      src: [url],
      format: ['mp3'],
      sprite: Object.fromEntries(Object.entries(clips).map(([name, { start, ms }]) => [name, [start, ms]])),
      // A sound gets its level just after it starts, and must not be loud until then.
      volume: 0,
      pool: 12,
    });
  let howl = load();
  addEventListener('online', () => {
    if (howl.state() === 'loaded') return;
    howl.unload();
    howl = load();
  });
  const { wake, setSilent } = keepContext(context);

  return {
    wake,
    setVolume(volume) {
      Howler.volume(volume);
      setSilent(volume === 0);
      if (navigator.userActivation?.hasBeenActive) wake();
    },
    sound(name, level, rate) {
      wake();
      // Howler would queue what it cannot play yet, and let it all out at once later.
      if (context.state !== 'running' || howl.state() !== 'loaded') return;
      const id = howl.play(name);
      howl.volume(level, id);
      if (rate !== 1) howl.rate(rate, id);
    },
  };
}

function vibrate(pattern: readonly number[]): void {
  // Chrome logs an error for a vibration before the first touch.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([...pattern]);
}

/** The browser's speaker and vibration motor. Whichever is missing does nothing. */
export function openOutput(url: string, clips: Clips): AudioOutput {
  return { ...openSpeaker(url, clips), vibrate, now: () => performance.now() };
}

import { clips, url } from 'virtual:sounds';
import { openDevice } from './device';
import { type Audio, createMixer, type Device } from './mixer';

export type { Audio, AudioSettings } from './mixer';

let device: Device | undefined;

/** May be called for each game: the sprite is loaded once. */
export function createAudio(): Audio {
  device ??= openDevice(url, clips);
  return createMixer(clips, device);
}

import { clips, url } from 'virtual:sounds';
import { settings } from '../storage/settings';
import { type Audio, createMixer, gainOf } from './mixer';
import { openOutput } from './output';

export function createAudio(): Audio {
  const device = openOutput(url, clips);
  // Also between games, so that muting in the settings suspends the context.
  settings.subscribe((chosen) => device.setVolume(gainOf(chosen)));
  return createMixer(clips, device);
}

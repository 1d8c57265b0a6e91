import { clips, url } from 'virtual:sounds';
import { settings } from '../storage/settings';
import { type Audio, createMixer, gainOf } from './mixer';
import { openOutput } from './output';

/** The speaker opens at its first use, so a screen that makes no sound fetches none and keeps no audio running. */
export function createAudio(): Audio {
  let mixer: Audio | undefined;
  const open = (): Audio => {
    if (mixer) return mixer;
    const device = openOutput(url, clips);
    // Also between games, so that muting in the settings suspends the context.
    settings.subscribe((chosen) => device.setVolume(gainOf(chosen)));
    mixer = createMixer(clips, device);
    return mixer;
  };
  return {
    configure: (chosen) => open().configure(chosen),
    step: (...step) => open().step(...step),
    play: (...sound) => open().play(...sound),
    wake: () => open().wake(),
  };
}

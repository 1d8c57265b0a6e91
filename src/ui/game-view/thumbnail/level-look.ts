import { computed, type ReadonlySignal } from '@preact/signals';
import type { Appearance } from '../../../storage/appearance';
import { appearance } from '../../components/appearance';

/** A level belongs to no game, and is shown on the lawn. */
export { look as levelLook } from '../../../games/classic/look';

/** The player's theme, standing still. */
export const levelAppearance: ReadonlySignal<Appearance> = computed(() => ({
  ...appearance.value,
  reducedMotion: true,
}));

import type { Recipe } from '../../scripts/build/sound/synth.ts';
import { USUAL_RECIPES } from './usual.ts';
import { VOICE_RECIPES } from './voices.ts';

/** Every sound in the audio sprite, by name. */
export const RECIPES: Readonly<Record<string, Recipe>> = { ...USUAL_RECIPES, ...VOICE_RECIPES };

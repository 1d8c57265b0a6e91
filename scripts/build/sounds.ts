import type { PluginOption } from 'vite';
import { RECIPES } from '../../assets/sounds/index.ts';
import { buildSprite } from './sound/sprite.ts';

const MODULE = 'virtual:sounds';
const RESOLVED = `\0${MODULE}`;

/** Synthesises the audio sprite, and gives its address and its clips as `virtual:sounds`. */
export function sounds(): PluginOption {
  return {
    name: 'snake-garden:sounds',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load(id) {
      if (id !== RESOLVED) return null;
      const { wav, clips } = buildSprite(RECIPES);
      const url =
        this.environment.mode === 'build'
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: 'sounds.wav', source: wav })}`
          : `'data:audio/wav;base64,${wav.toString('base64')}'`;
      return `export const url = ${url};\nexport const clips = ${JSON.stringify(clips)};`;
    },
  };
}

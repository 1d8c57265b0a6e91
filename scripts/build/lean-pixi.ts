import type { Plugin } from 'vite';

/** A renderer pipe that is registered and never used. */
const idlePipe = (name: string, type: string, pipe: string): string =>
  `export class ${name} { static extension = { type: '${type}', name: '${pipe}' }; init() {} }`;

/**
 * Parts of Pixi that it bundles whether or not they are used, and what stands in for each. The stage has no
 * sprite sheets, events, filters, vector graphics or masks, and these would be downloaded and precached for nothing.
 */
const UNUSED: Readonly<Record<string, string>> = {
  'spritesheet/init.mjs': '',
  'environment-browser/browserAll.mjs': '',
  'environment-webworker/webworkerAll.mjs': '',
  'scene/graphics/canvas/CanvasGraphicsAdaptor.mjs': idlePipe(
    'CanvasGraphicsAdaptor',
    'canvas-pipes-adaptor',
    'graphics',
  ),
  'rendering/mask/stencil/CanvasStencilMaskPipe.mjs': idlePipe(
    'CanvasStencilMaskPipe',
    'canvas-pipes',
    'stencilMask',
  ),
  'rendering/mask/alpha/AlphaMaskPipe.mjs': idlePipe('AlphaMaskPipe', 'webgl-pipes', 'alphaMask'),
};

export function leanPixi(): Plugin {
  return {
    name: 'snake-garden:lean-pixi',
    apply: 'build',
    enforce: 'pre',
    load: (id) => UNUSED[id.split('/pixi.js/lib/')[1]],
  };
}

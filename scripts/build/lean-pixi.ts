import { basename } from 'node:path';
import type { Plugin } from 'vite';

type StandIn = (name: string) => string;

const nothing: StandIn = () => '';
/** It is imported, and never reached. */
const unreached: StandIn = (name) => `export const ${name} = null;`;
/** It is registered with the renderer, and never given work. */
const idle =
  (type: string, key: string): StandIn =>
  (name) =>
    `export class ${name} { static extension = { type: '${type}', name: '${key}' }; init() {} }`;

/**
 * Parts of Pixi that it bundles whether or not they are used, and what stands in for each. The stage has no sprite
 * sheets, events, filters, vector graphics, meshes, particles, masks, video or WebGPU, and never reads pixels back or
 * renders to a texture. To use one of these, take its lines out.
 */
const UNUSED: Readonly<Record<string, StandIn>> = {
  'spritesheet/init.mjs': nothing,
  'environment-browser/browserAll.mjs': nothing,
  'environment-webworker/webworkerAll.mjs': nothing,
  // It registers the masks, and the kinds of source that `Texture.from` can recognise.
  'rendering/init.mjs': nothing,
  'scene/graphics/canvas/CanvasGraphicsAdaptor.mjs': idle('canvas-pipes-adaptor', 'graphics'),
  'scene/graphics/gl/GlGraphicsAdaptor.mjs': idle('webgl-pipes-adaptor', 'graphics'),
  'scene/mesh/gl/GlMeshAdaptor.mjs': idle('webgl-pipes-adaptor', 'mesh'),
  'rendering/mask/alpha/AlphaMaskPipe.mjs': idle('webgl-pipes', 'alphaMask'),
  'rendering/mask/stencil/StencilMaskPipe.mjs': idle('webgl-pipes', 'stencilMask'),
  'rendering/mask/stencil/CanvasStencilMaskPipe.mjs': idle('canvas-pipes', 'stencilMask'),
  'rendering/renderers/gl/GlStencilSystem.mjs': idle('webgl-system', 'stencil'),
  'rendering/renderers/gl/GlBackBufferSystem.mjs': idle('webgl-system', 'backBuffer'),
  'rendering/renderers/gl/texture/uploaders/glUploadCompressedTextureResource.mjs': unreached,
  'rendering/renderers/gl/texture/uploaders/glUploadVideoResource.mjs': unreached,
  'rendering/renderers/shared/extract/ExtractSystem.mjs': idle('webgl-system', 'extract'),
  'rendering/renderers/shared/extract/GenerateTextureSystem.mjs': idle('webgl-system', 'textureGenerator'),
  'rendering/renderers/shared/startup/HelloSystem.mjs': idle('webgl-system', 'hello'),
  'rendering/renderers/shared/texture/TextureGCSystem.mjs': idle('webgl-system', 'textureGC'),
  'rendering/renderers/shared/texture/RenderableGCSystem.mjs': idle('webgl-system', 'renderableGC'),
  'rendering/renderers/gpu/GpuUboSystem.mjs': (name) => `export class ${name} {}`,
  'rendering/renderers/gpu/shader/GpuProgram.mjs': (name) => `export const ${name} = { from() {} };`,
  'scene/particle-container/shared/ParticleBuffer.mjs': (name) => `export class ${name} {}`,
  // These write code for `eval`, and `pixi.js/unsafe-eval` replaces each of them.
  'rendering/renderers/gl/shader/utils/generateUniformsSync.mjs': unreached,
  'rendering/renderers/gl/shader/GenerateShaderSyncCode.mjs': () => unreached('generateShaderSyncCode'),
  'rendering/renderers/gl/shader/utils/createUboSyncSTD40.mjs': () => unreached('createUboSyncFunctionSTD40'),
};

export function leanPixi(): Plugin {
  return {
    name: 'snake-garden:lean-pixi',
    apply: 'build',
    enforce: 'pre',
    load: (id) => UNUSED[id.split('/pixi.js/lib/')[1]]?.(basename(id, '.mjs')),
  };
}

import './navigator';
import { DOMAdapter, Mesh, Sprite, Texture, TextureSource } from 'pixi.js';
import { FieldScene } from '../../src/render/field-scene';
import { paletteOf } from '../../src/render/palette';
import { FIELD_THEMES } from '../../src/render/themes';
import { DEFAULT_CHARACTERS } from '../../src/storage/appearance';

export const STEP_MS = 100;

// The darkness of a night game is painted on a canvas. This one takes any call and keeps nothing.
const anyCall = new Proxy({}, { get: () => () => anyCall });
DOMAdapter.set({
  ...DOMAdapter.get(),
  createCanvas: () => ({ width: 1, height: 1, getContext: () => anyCall }),
});

export function styleOf(look, { turned = false, ...changes } = {}) {
  const appearance = {
    theme: 'garden',
    night: false,
    reducedMotion: false,
    colours: {},
    characters: DEFAULT_CHARACTERS,
    ...changes,
  };
  const palette = paletteOf(look, appearance);
  return { look, appearance, palette, turned, margin: 0.75, pixelsPerCell: 30, tiny: 0 };
}

function nodesOf(node, isWanted = () => true) {
  return isWanted(node) ? [node, ...node.children.flatMap((child) => nodesOf(child, isWanted))] : [];
}

function describeSprite(sprite) {
  const { a, b, tx, ty } = sprite.getGlobalTransform();
  const round = (value) => Math.round(value * 1e9) / 1e9 + 0;
  const [x, y, size] = [tx, ty, Math.hypot(a, b)].map(round);
  return { name: sprite.texture.label, x, y, size, angle: Math.atan2(b, a), alpha: sprite.alpha };
}

/** The real scene graph, with blank pictures and no renderer. The result shows a frame and says what is in it. */
export function testScene(look, changes = {}) {
  const style = styleOf(look, changes);
  const source = new TextureSource({ width: 1, height: 1 });
  const names = Object.keys(FIELD_THEMES[style.appearance.theme].designs(style));
  const textures = Object.fromEntries(names.map((label) => [label, new Texture({ source, label })]));
  const field = new FieldScene(style, textures, true);
  const boards = new Set();

  return (
    scene,
    time,
    { progress = 1, events = [], aims = [], ghosts = [], looks = undefined, stepMs = STEP_MS } = {},
  ) => {
    field.react({ events, time, stepMs });
    const busy = field.update({ time, scene, progress, aims, ghosts, looks });
    const shown = nodesOf(field.container, ({ visible, alpha }) => visible && alpha > 0);
    const sprites = shown.filter((node) => node instanceof Sprite).map(describeSprite);
    return {
      sprites,
      named: (start) => sprites.filter(({ name }) => name.startsWith(start)),
      meshes: shown
        .filter((node) => node instanceof Mesh)
        .map(({ texture, geometry }) => ({ name: texture.label, positions: geometry.positions.slice() })),
      batched: nodesOf(field.container, ({ visible }) => visible).length,
      nodes: nodesOf(field.container).length,
      shake: field.container.getChildByLabel('bodies').x,
      busy,
      // The ground is painted again only when one of these changes.
      ground: [boards.add(field.board).size, field.board.revision],
    };
  };
}

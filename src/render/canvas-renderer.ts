// A file of its own, so that it is loaded only where it is needed.
export { CanvasRenderer } from 'pixi.js';

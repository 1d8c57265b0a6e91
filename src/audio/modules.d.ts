declare module 'virtual:sounds' {
  export const url: string;
  export const clips: import('./clip').Clips;
}

/** Howler without its spatial plugin. */
declare module 'howler/src/howler.core.js' {
  export { Howl, Howler } from 'howler';
}

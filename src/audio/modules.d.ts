declare module 'virtual:sounds' {
  export const url: string;
  export const clips: import('./clip').Clips;
}

/** Howler without its spatial plugin. */
declare module 'howler/src/howler.core.js' {
  export { Howl } from 'howler';
  export const Howler: typeof import('howler').Howler & { state: string };
}

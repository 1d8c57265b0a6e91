// Made by scripts/build/messages.ts.

declare module 'virtual:languages' {
  interface Language {
    load(): Promise<{ default: import('./translate').Catalogue }>;
    /** The few words that say that `load` has failed. */
    readonly connectionWords: Readonly<Record<string, string>>;
  }
  const languages: Readonly<Record<string, Language>>;
  export default languages;
}

declare module 'virtual:language-names' {
  /** By tag, each in its own language. */
  const names: Readonly<Record<string, string>>;
  export default names;
}

declare module 'virtual:messages/*' {
  const catalogue: import('./translate').Catalogue;
  export default catalogue;
}

// Made by scripts/build/messages.ts.

declare module 'virtual:languages' {
  const languages: Readonly<Record<string, () => Promise<{ default: import('./translate').Catalogue }>>>;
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

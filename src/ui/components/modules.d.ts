// Made by scripts/build/pictures.ts.
declare module 'virtual:pictures' {
  const addresses: Readonly<Record<'cards' | 'pictures', string>>;
  export default addresses;
}

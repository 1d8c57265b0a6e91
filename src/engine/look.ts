/** How a game looks, as plain data for the renderer. */
export interface Look {
  readonly creature: 'snake' | 'caterpillar';
  /** The page behind the field, as CSS colours. */
  readonly surround: { readonly day: string; readonly night: string };
}

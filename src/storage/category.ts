/** The player's data, in the four parts that messages name. */
export const CATEGORIES = ['scores', 'saves', 'levels', 'settings'] as const;
export type Category = (typeof CATEGORIES)[number];

/** Medals, replays and daily results count as scores. */
export function categoryOf(kind: string): Category {
  if (kind === 'save') return 'saves';
  if (/^(setting|preset)$/.test(kind)) return 'settings';
  return /^(deleted-)?(level|pack|replaced)$/.test(kind) ? 'levels' : 'scores';
}

const MESSAGES = {
  blocked:
    'This browser is blocking storage. You can play, but scores, saved games, levels and settings will not be kept after you leave.',
  full: 'Storage is full. You can play, but new scores, saved games, levels and settings will not be kept after you leave. Free some space, or save a backup in Settings.',
  newer:
    'Your data belongs to a newer version of Snake Garden and was left untouched. Until you update, new scores, saved games, levels and settings will not be kept.',
};

const told = new Set<string>();
const listeners = new Set<(message: string) => void>();
const unheard: string[] = [];

function tell(message: string): void {
  if (told.has(message)) return;
  told.add(message);
  if (listeners.size === 0) unheard.push(message);
  for (const listener of listeners) listener(message);
}

export type Trouble = keyof typeof MESSAGES;

export function reportTrouble(trouble: Trouble): void {
  tell(MESSAGES[trouble]);
}

export function reportDamaged(noun: string): void {
  tell(`A damaged ${noun} could not be loaded and was set aside. Everything else is safe.`);
}

export function reportNewer(noun: string): void {
  tell(
    `A ${noun} from a newer version of Snake Garden was left untouched. Update to use it: until then, changes to it will not be kept.`,
  );
}

/** Each message comes once a visit. The first listener also hears those from before it came. */
export function onStorageTrouble(listener: (message: string) => void): () => void {
  listeners.add(listener);
  for (const message of unheard.splice(0)) listener(message);
  return () => listeners.delete(listener);
}

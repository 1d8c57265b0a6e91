export interface Link {
  readonly title: string;
  readonly text?: string;
  readonly url: string;
}

export type Sent = 'shared' | 'cancelled' | 'copied' | 'refused';

export function canShare(): boolean {
  return typeof navigator.share === 'function';
}

export async function copyLink({ text, url }: Link): Promise<Sent> {
  try {
    await navigator.clipboard.writeText(text ? `${text}\n${url}` : url);
    return 'copied';
  } catch {
    return 'refused';
  }
}

/** By the system's share sheet, or else the clipboard. Call it from a click. */
export async function sendLink(link: Link): Promise<Sent> {
  try {
    await navigator.share(link);
    return 'shared';
  } catch (error) {
    return (error as Error).name === 'AbortError' ? 'cancelled' : copyLink(link);
  }
}

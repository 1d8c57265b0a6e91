/** One of the app's own files could not be fetched. */
export class LoadError extends Error {}

/** A failed `import()` has no type of its own. These are the words of Chrome and Firefox, of Safari, and of Vite. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script failed|Unable to preload CSS/;

export function isLoadError(error: unknown): boolean {
  return error instanceof LoadError || (error instanceof Error && FAILED_IMPORT.test(error.message));
}

export async function fetchJson<T>(address: string): Promise<T> {
  try {
    return await (await fetch(address)).json();
  } catch (cause) {
    throw new LoadError(address, { cause });
  }
}

import { useEffect, useState } from 'preact/hooks';
import { onStorageChange } from '../../storage/changes';
import { useLoaded } from '../common/use-loaded';

/** Loads again whenever records of that kind change, in this tab or another. */
export function useStored<T>(kind: string, load: () => Promise<T>): T | undefined {
  const [changes, setChanges] = useState(0);
  useEffect(
    () => onStorageChange((kinds) => kinds.includes(kind) && setChanges((count) => count + 1)),
    [kind],
  );
  return useLoaded(load, [changes]);
}

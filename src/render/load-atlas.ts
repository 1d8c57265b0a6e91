import address from 'virtual:atlas';
import { fetchJson } from '../platform/load-error';
import type { Atlas } from './sheet';

let atlas: Promise<Atlas> | undefined;

/** Every drawing, by name. After a failure, the next call tries again. */
export function loadAtlas(): Promise<Atlas> {
  atlas ??= fetchJson<Atlas>(address).catch((error) => {
    atlas = undefined;
    throw error;
  });
  return atlas;
}

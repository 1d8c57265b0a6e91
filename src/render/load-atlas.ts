import address from 'virtual:atlas';
import type { Atlas } from './sheet';

let atlas: Promise<Atlas> | undefined;

/** Every drawing, by name. After a failure, the next call tries again. */
export function loadAtlas(): Promise<Atlas> {
  atlas ??= fetch(address)
    .then((response) => {
      if (!response.ok) throw new Error(`The game's pictures could not be loaded (${response.status}).`);
      return response.json();
    })
    .catch((error) => {
      atlas = undefined;
      throw error;
    });
  return atlas;
}

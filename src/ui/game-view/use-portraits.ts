import { signal } from '@preact/signals';
import { loadPortraits, type Portraits } from '../../render/portrait';

const portraits = signal<Portraits | null>(null);
let isAsked = false;

/** Null until the drawings have come. If they cannot, the field says so, and the next caller tries again. */
export function usePortraits(): Portraits | null {
  if (!isAsked) {
    isAsked = true;
    loadPortraits()
      .then((loaded) => {
        portraits.value = loaded;
      })
      .catch(() => {
        isAsked = false;
      });
  }
  return portraits.value;
}

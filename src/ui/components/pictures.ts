// Pictures are decoration: nothing waits for them, and a component that shows one is drawn again when it comes.
import addresses from 'virtual:pictures';
import { signal } from '@preact/signals';
import { fetchJson } from '../../platform/load-error';

type Pack = keyof typeof addresses;

const BLANK = '<svg xmlns="http://www.w3.org/2000/svg"/>';
const drawings = signal<Readonly<Record<string, string>>>({});
const asked: Partial<Record<Pack, Promise<void>>> = {};

/** After a failure, the next call tries again. */
export function loadPictures(pack: Pack): Promise<void> {
  asked[pack] ??= fetchJson<Record<string, string>>(addresses[pack]).then(
    (more) => {
      drawings.value = { ...drawings.peek(), ...more };
    },
    () => {
      delete asked[pack];
      addEventListener('online', () => loadPictures(pack), { once: true });
    },
  );
  return asked[pack];
}

/** The text of `assets/<path>.svg`, once it has come. */
export function drawing(path: string): string | undefined {
  void loadPictures(path.startsWith('cards/') ? 'cards' : 'pictures');
  return drawings.value[path];
}

const addressOf = (svg = BLANK): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export const picture = (name: string): string => addressOf(drawing(`pictures/${name}`));
export const lessonPicture = (game: string, lesson: string): string => picture(`${game}-${lesson}`);
export const medalPicture = (game: string, medal: string): string => picture(`medal-${game}-${medal}`);
export const spritePicture = (name: string): string => addressOf(drawing(`sprites/${name}`));
export const mapPicture = (name: string): string =>
  addressOf(drawing(`map/${name}`) ?? drawing(`sprites/${name}`));
/** A game with no picture of its own yet borrows the daily game's. */
export const cardPicture = (game: string): string =>
  addressOf(drawing(`cards/${game}`) ?? drawing('cards/daily'));

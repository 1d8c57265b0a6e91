import { info } from '../../../games/journey/info';
import { levelTitle } from '../../../i18n/game-words';
import { navigate } from '../../routes';

export function gardenTitle(level: number): string {
  return levelTitle(info, { level, layouts: [] });
}

/** With no number, it opens the saved game. */
export function openGarden(number?: number): void {
  navigate(`#/play/${info.id}${number ? `?level=${number}` : ''}`);
}

import type { MessageCode } from '../../engine/message';
import { GAMES } from '../../games';
import { puzzleTitle } from '../../i18n/game-words';
import { t } from '../../i18n/translate';
import type { Conflict, SettingGroup } from '../../storage/backup-conflicts';
import type { Merge } from '../../storage/backup-merge';
import type { Save } from '../../storage/saves';

const GROUP_NAMES: Record<SettingGroup, MessageCode> = {
  language: 'settings.language',
  looks: 'settings.looks',
  sound: 'settings.sound',
  controls: 'controls.title',
  players: 'backup.conflict.players',
  playing: 'settings.playing',
};

const gameName = (id: string): string => GAMES.find((game) => game.id === id)?.name ?? id;

function saveName({ slot, recording: { setup } }: Save): string {
  if (setup.puzzleDate) return puzzleTitle(setup.puzzleDate);
  if (slot === 'gentle') return t('home.gentle');
  return /^(daily$|day-)/.test(slot) ? t('home.daily') : gameName(setup.game);
}

export function conflictName(conflict: Conflict): string {
  if (conflict.kind === 'settings') return t(GROUP_NAMES[conflict.group]);
  if (conflict.kind === 'outfit') return t(`wardrobe.kind.${conflict.garment}`);
  if (conflict.kind === 'save') return t('backup.conflict.save', { game: saveName(conflict.theirs) });
  return t(`backup.conflict.${conflict.kind}`, { game: gameName(conflict.game) });
}

function counted<Name extends string>(counts: Record<Name, number>): [Name, number][] {
  return (Object.entries(counts) as [Name, number][]).filter(([, count]) => count > 0);
}

export function additions({ added }: Merge): string[] {
  return counted(added).map(([name, count]) => t(`backup.adds.${name}`, { count }));
}

/** Names all that the backup has and the device does not get, if there is any. */
export function notRestored({ skipped, conflicts }: Pick<Merge, 'skipped' | 'conflicts'>): string | false {
  const names = [
    ...conflicts.filter(({ isRestored }) => !isRestored).map(conflictName),
    ...counted(skipped).map(([name, count]) => t(`backup.skips.${name}`, { count })),
  ];
  return names.length > 0 && t('backup.notRestored', { what: { and: names } });
}

// What a device has only one of: a game's save, a setting, a game's loaded levels. Where a backup has another, the player chooses.
import { putAsDeleted } from './deleted';
import { REPLACED, type Replaced } from './levels';
import type { Records } from './records';
import { queueSave, SAVE, type Save } from './saves';
import { SETTING, type Setting, type Settings } from './settings';

/** Settings are chosen by the part of the app that sets them. */
const SETTING_GROUPS = {
  language: ['language'],
  looks: ['theme', 'daylight', 'motion', 'colours', 'characters'],
  outfit: ['outfit'],
  sound: ['muted', 'volume', 'musicVolume', 'stepSound'],
  controls: [
    'touchControls',
    'showButtons',
    'buttonSize',
    'buttonSide',
    'keys',
    'keyLabels',
    'keySets',
    'relativeArrows',
  ],
  players: ['playerName', 'profiles', 'lastMatch'],
  options: ['options', 'statusFields'],
  playing: [],
} satisfies Record<string, (keyof Settings)[]>;
export type SettingGroup = keyof typeof SETTING_GROUPS;

type Subject =
  | { readonly kind: 'save'; readonly ours: Save; readonly theirs: Save }
  | { readonly kind: 'settings'; readonly group: SettingGroup }
  | { readonly kind: 'replaced'; readonly game: string };

/** `isRestored` says whether the backup's is used. */
export type Conflict = Subject & { readonly id: string; readonly isRestored: boolean };

/** By a conflict's id, whether to use the backup's. */
export type Choices = Readonly<Record<string, boolean>>;

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function groupOf({ name }: Setting): SettingGroup {
  const groups = Object.entries(SETTING_GROUPS) as [SettingGroup, string[]][];
  return groups.find(([, names]) => names.includes(name))?.[0] ?? 'playing';
}

/** Fills the gaps, and settles each conflict as chosen. Each method answers with how many it added. */
export class ConflictMerger {
  readonly conflicts = new Map<string, Conflict>();

  constructor(
    private readonly records: Records,
    private readonly choices: Choices,
  ) {}

  /** Unless the player says otherwise, the game played for longer comes first. None here is lost. */
  async saves(incoming: readonly Save[]): Promise<number> {
    const { records } = this;
    let added = 0;
    for (const theirs of incoming) {
      const here = await records.list(SAVE);
      const same = here.find(({ id }) => id === theirs.id);
      const ours = here.find(({ slot }) => slot === theirs.slot);
      if (same ? theirs.playedMs > same.playedMs : !ours) {
        records.put(SAVE, { ...theirs, slot: (same ?? theirs).slot });
        added++;
      } else if (ours && !same) {
        const isLonger = theirs.playedMs > ours.playedMs;
        if (!this.restores(`save/${ours.slot}`, { kind: 'save', ours, theirs }, isLonger)) continue;
        queueSave(records, ours);
        records.put(SAVE, theirs);
      }
    }
    return added;
  }

  async settings(incoming: readonly Setting[]): Promise<number> {
    let added = 0;
    for (const theirs of incoming) {
      const ours = await this.records.get(SETTING, SETTING.idOf(theirs));
      // A hat and a pattern are worn together, so each fills its own gap.
      const over = (top: Setting, under: Setting): Setting =>
        top.name === 'outfit'
          ? {
              ...top,
              value: { ...(ours?.value as object), ...(under.value as object), ...(top.value as object) },
            }
          : top;
      const [kept, restored] = ours ? [over(ours, theirs), over(theirs, ours)] : [theirs, theirs];
      const group = groupOf(theirs);
      const restores =
        !isSame(kept, restored) && this.restores(`settings/${group}`, { kind: 'settings', group });
      if (!isSame(kept, ours)) added++;
      if (restores || !isSame(kept, ours)) this.records.put(SETTING, restores ? restored : kept);
    }
    return added;
  }

  /** Levels that make way go to Recently deleted. */
  async loadedLevels(incoming: readonly Replaced[]): Promise<number> {
    let added = 0;
    for (const theirs of incoming) {
      const { game } = theirs;
      const ours = await this.records.get(REPLACED, game);
      if (!ours) added++;
      else if (isSame(ours, theirs) || !this.restores(`replaced/${game}`, { kind: 'replaced', game }))
        continue;
      else await putAsDeleted(this.records, ours.levels);
      this.records.put(REPLACED, theirs);
    }
    return added;
  }

  private restores(id: string, subject: Subject, byDefault = false): boolean {
    const isRestored = this.choices[id] ?? byDefault;
    this.conflicts.set(id, { ...subject, id, isRestored });
    return isRestored;
  }
}

// What a device has only one of: a game's save, a setting, a game's loaded levels. Where a backup has another, the player chooses.
import { putAsDeleted } from './deleted';
import { REPLACED, type Replaced } from './levels';
import type { Records } from './records';
import { queueSave, SAVE, type Save } from './saves';
import { SETTING, type Setting, type Settings } from './settings';

/** Settings are chosen by the part of the app that sets them. `playing` has the rest. */
const SETTING_GROUPS = {
  language: ['language'],
  looks: ['theme', 'daylight', 'motion', 'colours', 'characters'],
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
  players: ['playerName', 'sharedName', 'profiles', 'lastMatch'],
  playing: [],
} satisfies Record<string, (keyof Settings)[]>;
export type SettingGroup = keyof typeof SETTING_GROUPS;

type Outfit = Settings['outfit'];
const GARMENTS = ['pattern', 'hat', 'fruit'] as const;

type Subject =
  | { readonly kind: 'save'; readonly ours: Save; readonly theirs: Save }
  | { readonly kind: 'settings'; readonly group: SettingGroup }
  | { readonly kind: 'outfit'; readonly garment: keyof Outfit }
  | { readonly kind: 'options' | 'replaced'; readonly game: string };

/** `isRestored` says whether the backup's is used. */
export type Conflict = Subject & { readonly id: string; readonly isRestored: boolean };

/** By a conflict's id, whether to use the backup's. */
export type Choices = Readonly<Record<string, boolean>>;

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function groupOf({ name, game }: Setting): { id: string; subject: Subject } {
  if (game !== null && (name === 'options' || name === 'statusFields'))
    return { id: `options/${game}`, subject: { kind: 'options', game } };
  const groups = Object.entries(SETTING_GROUPS) as [SettingGroup, string[]][];
  const group = groups.find(([, names]) => names.includes(name))?.[0] ?? 'playing';
  return { id: `settings/${group}`, subject: { kind: 'settings', group } };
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

  /** Where any setting of a group differs, all of the group comes from one side, so that the choice means what it says. */
  async settings(incoming: readonly Setting[]): Promise<number> {
    const here = new Map((await this.records.list(SETTING)).map((ours) => [SETTING.idOf(ours), ours]));
    const pairs = incoming
      .map((theirs) => ({ theirs, ours: here.get(SETTING.idOf(theirs)) }))
      // Which rule pictures have been seen is not worth a question.
      .filter(({ ours }) => ours?.name !== 'rulesSeen');
    for (const { theirs, ours } of pairs) {
      const { id, subject } = groupOf(theirs);
      if (theirs.name !== 'outfit' && ours && !isSame(ours, theirs)) this.restores(id, subject);
    }
    let added = 0;
    for (const { theirs, ours } of pairs) {
      if (theirs.name === 'outfit') added += this.outfit(theirs, ours);
      else if (this.conflicts.get(groupOf(theirs).id)?.isRestored !== false && !isSame(ours, theirs)) {
        this.records.put(SETTING, theirs);
        if (!ours) added++;
      }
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

  /** One setting holds the hat, the pattern and the fruit, but each is chosen apart. */
  private outfit(theirs: Setting, ours?: Setting): number {
    const worn: Outfit = { ...(ours?.value as Outfit) };
    let added = 0;
    for (const garment of GARMENTS) {
      const offered = (theirs.value as Outfit | undefined)?.[garment];
      if (offered === undefined || offered === worn[garment]) continue;
      if (worn[garment] === undefined) added++;
      else if (!this.restores(`outfit/${garment}`, { kind: 'outfit', garment })) continue;
      worn[garment] = offered;
    }
    if (!isSame(worn, ours?.value)) this.records.put(SETTING, { ...theirs, value: worn });
    return added;
  }

  private restores(id: string, subject: Subject, byDefault = false): boolean {
    const isRestored = this.choices[id] ?? byDefault;
    this.conflicts.set(id, { ...subject, id, isRestored });
    return isRestored;
  }
}

import type { Game } from '../engine/game';
import { nameOfRival, type Rival } from '../formats/challenge';
import { shortDate } from '../i18n/dates';
import { named } from '../i18n/game-words';
import { t } from '../i18n/translate';
import { PUZZLE_SLOT } from '../storage/puzzle-days';
import type { Save } from '../storage/saves';
import { dailyTwist } from './daily';
import { GENTLE_GAME, kindWith, type Launch, type Opponent } from './launch';

/** All that follows from the kind of a launch. */
export interface LaunchTraits extends Opponent {
  /** Where its game is saved. With none, outside a room, it keeps no score, star, medal or setting: only its level's best run. */
  readonly slot: string | null;
  /** Whether its score may enter a table. */
  readonly isRanked: boolean;
  /** The day of the calendar that it counts for. It gives way to the next at midnight. */
  readonly day?: string;
  /** The words that tell it from the usual game. */
  title(): string[];
  /** Its title says all, so its options and seed are not listed. */
  readonly isPreset?: true;
  /** `fixed` is played as it comes. Only `remembered` options are written to the settings. */
  readonly options: 'fixed' | 'free' | 'remembered';
  /** It is steered by the four-way pad, whatever the settings say. */
  readonly needsPad?: true;
  /** Other devices play it too, so it does not pause by itself. */
  readonly isLive?: true;
  /** The address that continues it. */
  readonly address: string;
  /** Where its result leads out to, if not to the game's own map or scores. Back goes to whatever opened it. */
  readonly exit?: 'editor' | 'calendar' | 'back';
}

const PAST_DAY_SLOT = 'day-';

export function rivalName(rival: Rival): string {
  return nameOfRival(rival) || t('challenge.somebody');
}

function opponentTitle({ ghost, rival }: Opponent): string[] {
  const name = rival && nameOfRival(rival);
  const result = rival?.result;
  const mark = result && (result.stars ? t('journey.steps', result) : t('challenge.points', result));
  if (rival) return [name ? t('challenge.against', { name }) : t('challenge.title'), ...(mark ? [mark] : [])];
  return ghost ? [t(ghost.assist ? 'ready.slowGhost' : 'ready.ghost', { score: ghost.score })] : [];
}

export function traitsOf(game: Game, launch: Launch): LaunchTraits {
  const { ghost, rival } = launch;
  const traits = traitsOfKind(game, launch);
  return { ...traits, ghost, rival, title: () => [...traits.title(), ...opponentTitle(launch)] };
}

function traitsOfKind(game: Game, launch: Launch): LaunchTraits {
  const usual = { slot: game.id, isRanked: true, title: () => [], address: `#/play/${game.id}` };
  const preset = { options: 'fixed', isPreset: true, isRanked: false } as const;
  const offTheMap = game.stars && ({ exit: 'back' } as const);
  const dated = (date: string) => () => [
    t('daily.title'),
    shortDate(date),
    named(game, 'twist', dailyTwist(game, date).id).name,
  ];
  switch (launch.kind) {
    case 'usual':
      return { ...usual, options: 'remembered' };
    case 'own-level':
    case 'pack':
      return { ...usual, options: 'free', ...offTheMap };
    case 'race':
      return { ...usual, options: 'fixed', ...(launch.layouts?.length ? offTheMap : {}) };
    case 'room': {
      const live = { ...usual, slot: null, options: 'fixed', isLive: true, address: '#/room' } as const;
      const { date } = launch;
      return date
        ? { ...live, isPreset: true, day: date, title: dated(date) }
        : { ...live, isRanked: !game.multiplayer };
    }
    case 'try-out':
      return {
        ...usual,
        slot: null,
        isRanked: false,
        options: 'free',
        title: () => [t('ready.trial')],
        exit: 'editor',
      };
    case 'gentle':
      return {
        ...preset,
        slot: 'gentle',
        title: () => [t('home.gentle')],
        needsPad: true,
        address: '#/gentle',
      };
    case 'daily': {
      const { date } = launch;
      return {
        ...preset,
        slot: 'daily',
        isRanked: true,
        day: date,
        title: dated(date),
        address: '#/today/saved',
      };
    }
    case 'puzzle': {
      const date = launch.puzzleDate;
      return {
        ...preset,
        slot: PUZZLE_SLOT + date,
        title: () => [],
        address: `#/puzzle/${date}`,
        exit: 'calendar',
      };
    }
    case 'past-day': {
      const { date } = launch;
      return { ...preset, slot: PAST_DAY_SLOT + date, title: dated(date), address: `#/today/${date}` };
    }
  }
}

/** The launch that a saved game was begun with, which starts another like it. */
export function launchOfSave(game: Game, { slot, recording: { setup }, marks, ghost, rival }: Save): Launch {
  const same = { ...setup, ...(ghost && { ghost }), ...(rival && { rival }) };
  if (setup.puzzleDate) return { ...same, kind: 'puzzle', puzzleDate: setup.puzzleDate };
  if (marks.daily) return { ...same, kind: 'daily', date: marks.daily };
  if (slot.startsWith(PAST_DAY_SLOT))
    return { ...same, kind: 'past-day', date: slot.slice(PAST_DAY_SLOT.length) };
  if (ghost || rival) return { ...same, kind: 'race' };
  const like = { ...setup, rules: undefined, seed: marks.seeded ? setup.seed : undefined };
  if (slot === 'gentle') return GENTLE_GAME;
  // Levels that only stand in for the built-in ones are read afresh for each game.
  const areOwn = game.layouts?.use === 'single' || setup.pack;
  return areOwn ? { ...like, kind: kindWith(setup.layouts) } : { ...like, kind: 'usual', layouts: undefined };
}

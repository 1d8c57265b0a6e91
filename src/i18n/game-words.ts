// A game's words are found by its ids: `classic.option.size.label`. Those that games share are under `game.`.
import type { Game, GameInfo } from '../engine/game';
import type { InputError } from '../engine/input-error';
import type { Level } from '../engine/level';
import type { Message, MessageCode, MessageParams } from '../engine/message';
import { changedOptions, type NumberOption, type Options, type OptionValue } from '../engine/options';
import { ownLevel, type Setup } from '../engine/setup';
import { shortDate } from './dates';
import { joinSentences } from './languages';
import { hasMessage, t } from './translate';

/** The game's own words for the key, or else those that all games share. */
export function gameMessage({ id }: GameInfo, key: string, params?: MessageParams): Message {
  const own = `${id}.${key}`;
  return { code: hasMessage(own) ? own : (`game.${key}` as MessageCode), params };
}

export function gameText(game: GameInfo, key: string, params?: MessageParams): string {
  return t(gameMessage(game, key, params));
}

export function tagline({ id }: GameInfo): string {
  return t(`home.tagline.${id}` as MessageCode);
}

/** Who made the original; null for a game that belongs to everybody. */
export function credit(game: GameInfo): string | null {
  return hasMessage(`${game.id}.credit`) ? gameText(game, 'credit') : null;
}

export function named(
  game: GameInfo,
  kind: 'preset' | 'twist' | 'medal',
  id: string,
): { name: string; description: string } {
  return {
    name: gameText(game, `${kind}.${id}.name`),
    description: gameText(game, `${kind}.${id}.description`),
  };
}

export function goalText(game: Game, options: Options): string {
  return joinSentences(game.goal(options).map((sentence) => t(sentence)));
}

/** The game's own layouts, with their names in the player's language. */
export function builtInLevels(game: Game): Level[] {
  return (game.builtInLevels?.() ?? []).map((level) => ({
    ...level,
    name: gameText(game, `level.${level.number}`),
  }));
}

/** Empty for a level of the player's own that has no name. Where there are more levels than layouts, the names repeat too. */
export function levelName(game: Game, { layouts }: Setup, level: number): string {
  const own = layouts.find(({ number }) => number === level);
  if (own || !game.levels) return own?.name ?? '';
  return gameText(game, `level.${((level - 1) % (game.builtInLevels?.().length ?? game.levels)) + 1}`);
}

export function puzzleTitle(date: string): string {
  return `${t('puzzle.title')} · ${shortDate(date)}`;
}

/** The name of a level that is a game of its own, after its number if it is a built-in one. */
export function levelTitle(game: GameInfo, setup: Pick<Setup, 'level' | 'layouts' | 'puzzleDate'>): string {
  if (setup.puzzleDate) return puzzleTitle(setup.puzzleDate);
  const own = ownLevel(setup, setup.level);
  if (own) return own.name || game.name;
  return gameText(game, 'title', { number: setup.level, name: gameText(game, `level.${setup.level}`) });
}

export function optionLabel(game: GameInfo, name: string): string {
  return gameText(game, name === 'level' ? 'firstLevel' : `option.${name}.label`);
}

export function optionHelp(game: GameInfo, name: string): string {
  return gameText(game, `option.${name}.help`);
}

export function optionRange({ min, max, unit }: NumberOption): string {
  return t('game.range', { min: String(min).replace('-', '−'), max, unit: unit ?? 'none' });
}

export function choiceLabel(game: GameInfo, value: OptionValue): string {
  return typeof value === 'string' ? gameText(game, `choice.${value}`) : String(value);
}

/** An error as the form shows it: the options in its `name` and `other` go by their labels. */
export function formError(game: GameInfo, { code, params = {}, option }: InputError): string {
  if (!option) return t(code, params);
  const other = params.other ? optionLabel(game, String(params.other)) : '';
  return t(code, { ...params, name: optionLabel(game, option), other });
}

/** What differs from the defaults: a preset's name, or such as "Speed: Fast" and "Flowers". */
export function describeOptions(game: Game, options: Options): string[] {
  const changes = (of: Options): [string, OptionValue][] => Object.entries(changedOptions(game.options, of));
  const changed = changes(options);
  const preset = game.presets?.find((each) => String(changes(each.options)) === String(changed));
  // One change says more than a preset's name would.
  if (preset && changed.length > 1) return [named(game, 'preset', preset.id).name];
  return changed.map(([name, value]) => {
    const option = optionLabel(game, name);
    if (typeof value === 'boolean') return value ? option : t('game.optionOff', { option });
    return t('game.optionValue', { option, value: choiceLabel(game, value) });
  });
}

/** Levels of the player's own, given their names. */
export function describeLevels(names: readonly string[], packName?: string): string[] {
  if (names.length === 0) return [];
  return [packName || (names.length === 1 && names[0]) || t('game.table.ownLevels', { count: names.length })];
}

/** A score table's heading, from its key and the names of the own levels that it was played on. A daily game's goes by its twist. */
export function tableLabel(
  game: Game,
  key: string,
  levelNames: readonly string[] = [],
  known: { packName?: string; twist?: string } = {},
): string {
  const parts = new URLSearchParams(key);
  const options: Record<string, OptionValue> = {};
  for (const { name } of game.options) {
    const text = parts.get(name);
    if (text !== null) options[name] = /^(true|false|-?\d+)$/.test(text) ? JSON.parse(text) : text;
  }
  const words = [
    ...describeLevels(parts.has('@levels') && levelNames.length === 0 ? [''] : levelNames, known.packName),
    ...(known.twist && Object.keys(options).length > 0
      ? [named(game, 'twist', known.twist).name]
      : describeOptions(game, options)),
    ...(parts.has('@rules') ? [t('game.table.rules', { version: Number(parts.get('@rules')) })] : []),
    ...(parts.has('@assist') ? [t('game.table.halfSpeed')] : []),
  ];
  return words.join(' · ') || t('game.table.standard');
}

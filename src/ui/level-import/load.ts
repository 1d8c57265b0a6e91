import type { Game } from '../../engine/game';
import { InputError } from '../../engine/input-error';
import type { Level } from '../../engine/level';
import type { Message } from '../../engine/message';
import { ignoredPieces, refusal } from '../../formats/levels/fit';
import { levelNumbers } from '../../formats/levels/notes';
import { joinSentences } from '../../i18n/languages';
import { t } from '../../i18n/translate';
import { keepAsDeleted } from '../../storage/deleted';
import { changeReplacedLevels } from '../../storage/levels';
import { contentOf } from '../../storage/library';
import { notify, notifyWithUndo } from '../components/notices';
import { tellIfRefused } from '../components/refusals';
import { readSource, type Source } from './source';

const outside = (levels: Level[], numbers: readonly number[]): Level[] =>
  levels.filter((level) => !numbers.includes(level.number));

/** What the game would not play as it is drawn: one message of each kind. */
export function changesBy(game: Game, levels: readonly Level[]): Message[] {
  const changes = levels.flatMap((level) => game.layouts?.changes?.(level) ?? []);
  const ignored = ignoredPieces(game, levels);
  if (ignored) changes.push(ignored);
  return [...new Map(changes.map((change) => [change.code, change])).values()];
}

/** Puts each level in the place of the one with its number. Throws, and changes nothing, if one does not suit. */
export async function replaceLevels(
  game: Game,
  levels: readonly Level[],
): Promise<{ message: Message; changes: Message[]; undo(): void }> {
  const fault = refusal(game, levels);
  if (fault) throw new InputError(fault.code, fault.params);
  const numbers = levels.map((level) => level.number);
  const twice = numbers.find((number, index) => numbers.indexOf(number) !== index);
  if (twice) throw new InputError('import.sameNumber', { number: twice });
  const put = (these: readonly Level[]): Promise<Level[]> =>
    changeReplacedLevels(game.id, (now) => [...outside(now, numbers), ...these]);
  const before = (await put(levels)).filter((level) => numbers.includes(level.number));
  await keepAsDeleted(
    before.filter(
      (old) => !levels.some((level) => level.number === old.number && contentOf(level) === contentOf(old)),
    ),
  );
  return {
    message: { code: 'import.replaced', params: { game: game.name, ...levelNumbers(numbers) } },
    changes: changesBy(game, levels),
    undo: () => void put(before),
  };
}

export async function loadInto(
  game: Game,
  source: Source,
): Promise<{ message: Message; warnings: Message[] }> {
  const { levels, warnings } = await readSource(source);
  const { message, changes } = await replaceLevels(game, levels);
  return { message, warnings: [...warnings, ...changes] };
}

/** Loads a dropped file or pasted text, and tells the player how it went. */
export function importLevels(game: Game, source: Source): Promise<void> {
  return tellIfRefused(async () => {
    const { message, warnings } = await loadInto(game, source);
    const more = warnings.length > 2 ? [t('import.moreWarnings', { count: warnings.length })] : [];
    notify(joinSentences([...[message, ...warnings.slice(0, 2)].map((each) => t(each)), ...more]), {
      sticky: warnings.length > 0,
    });
  });
}

/** Brings back the built-in levels, with an offer to undo it. */
export async function restoreLevels(game: Game): Promise<void> {
  const loaded = await changeReplacedLevels(game.id, () => []);
  if (loaded.length === 0) return notify(t('import.alreadyBuiltIn'));
  await keepAsDeleted(loaded);
  // Levels loaded since then stay.
  const merge = (now: Level[]): Level[] => [
    ...outside(
      loaded,
      now.map((level) => level.number),
    ),
    ...now,
  ];
  notifyWithUndo(t('import.restored'), () => changeReplacedLevels(game.id, merge));
}

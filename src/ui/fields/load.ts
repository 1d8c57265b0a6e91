import type { Game } from '../../engine/game';
import { InputError } from '../../engine/input-error';
import { refusal } from '../../levels/fit';
import type { Level } from '../../levels/level';
import { nameLevels } from '../../levels/notes';
import { replacedLevels, setReplacedLevels } from '../../storage/levels';
import { notify } from '../common/notices';
import { notifyRefusal, readSource, type Source } from './source';

/** Puts each level in the place of the one with its number, and says so. Throws, and changes nothing, if one does not suit. */
export async function replaceLevels(game: Game, levels: readonly Level[]): Promise<string> {
  const fault = refusal(game, levels);
  if (fault) throw new InputError(fault);
  const numbers = levels.map((level) => level.number);
  const twice = numbers.find((number, index) => numbers.indexOf(number) !== index);
  if (twice) throw new InputError(`Two of these levels have the number ${twice}.`);
  const kept = (await replacedLevels(game.id)).filter((level) => !numbers.includes(level.number));
  await setReplacedLevels(
    game.id,
    [...kept, ...levels].sort((a, b) => a.number - b.number),
  );
  return `${nameLevels(numbers)} of ${game.name} replaced.`;
}

/** Loads a dropped file or pasted text, and tells the player how it went. */
export async function loadFields(game: Game, source: Source): Promise<void> {
  try {
    const { levels, warnings } = await readSource(source);
    const done = await replaceLevels(game, levels);
    const more =
      warnings.length > 2 ? [`Load it with the Levels button to see all ${warnings.length} warnings.`] : [];
    notify([done, ...warnings.slice(0, 2), ...more].join(' '), { sticky: warnings.length > 0 });
  } catch (error) {
    notifyRefusal(error);
  }
}

/** Brings back the built-in levels, with an offer to undo it. */
export async function restoreFields(game: Game): Promise<void> {
  const loaded = await replacedLevels(game.id);
  if (loaded.length === 0) return notify('The built-in levels are already in place.');
  await setReplacedLevels(game.id, []);
  notify('The built-in levels are back.', {
    action: { label: 'Undo', run: () => setReplacedLevels(game.id, loaded) },
  });
}

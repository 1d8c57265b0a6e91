import type { JSX } from 'preact';
import type { Game } from '../../../../engine/game';
import type { RecordedGame } from '../../../../engine/recorded-game';
import { ownLevel } from '../../../../engine/setup';
import { gameText, optionHelp } from '../../../../i18n/game-words';
import { lessonPicture } from '../../../components/pictures';
import { OptionPicture } from '../options/OptionPicture';
import './rules.css';

const isMode = (game: Game, name: string): boolean =>
  game.options.some((spec) => spec.name === name && spec.group === 'modes' && spec.type === 'switch');

/** The names of the rules in force: the modes that are on, and then the game's own. */
export function lessonsOf({ game, setup }: RecordedGame): readonly string[] {
  const level = ownLevel(setup, setup.level) ?? game.builtInLevels?.()[setup.level - 1];
  const modes = Object.keys(setup.options).filter((name) => setup.options[name] && isMode(game, name));
  // The gentle game's own lessons say what its mode does.
  return [...modes.filter((name) => name !== 'gentle'), ...game.lessons(setup.options, level)];
}

/** A rule's picture and words. A mode has them from its option. */
export function Lesson({ game, name }: { game: Game; name: string }): JSX.Element {
  return (
    <li>
      {isMode(game, name) ? (
        <OptionPicture game={game} name={name} />
      ) : (
        <img src={lessonPicture(game.id, name)} alt="" width={120} height={80} draggable={false} />
      )}
      <span>{isMode(game, name) ? optionHelp(game, name) : gameText(game, `lesson.${name}`)}</span>
    </li>
  );
}

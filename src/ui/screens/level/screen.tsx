import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../../engine/game';
import type { Level } from '../../../engine/level';
import { unpackLevels } from '../../../formats/level-link';
import { readyToPlay, refusal } from '../../../formats/levels/fit';
import { loadLayoutGames } from '../../../games';
import { t } from '../../../i18n/translate';
import { addLevels, listLevels, matchLevels } from '../../../storage/library';
import { ICONS } from '../../components/Icon';
import { notify } from '../../components/notices';
import { Page } from '../../components/Page';
import { useLoaded } from '../../components/use-loaded';
import { useStored } from '../../components/use-stored';
import { Thumbnail } from '../../game-view/thumbnail/Thumbnail';
import type { ScreenProps } from '../../routes';
import { Action } from '../editor/Action';
import { bestGame, play, suitedGames } from '../editor/actions';
import { editStored } from '../editor/editor-state';
import { LevelCard } from '../editor/LevelCard';
import { GLYPHS, sizeOf, titleOf } from '../editor/labels';
import { openEditor } from '../editor/navigation';
import './level.css';

export default function LevelScreen({ route }: ScreenProps): JSX.Element | null {
  const loaded = useLoaded(() => Promise.all([unpackLevels(route.path[0] ?? ''), loadLayoutGames()]), []);
  return loaded ? <Shared {...loaded[0]} games={loaded[1]} /> : null;
}

interface SharedProps {
  readonly levels: readonly Level[];
  /** The pack's, or empty. */
  readonly name: string;
  readonly games: readonly Game[];
}

function Shared({ levels, name, games }: SharedProps): JSX.Element {
  const [index, setIndex] = useState<number>(levels[history.state?.chosen] ? history.state.chosen : 0);
  const kept = useStored(['level'], async () => matchLevels(await listLevels(), levels));
  const entry = kept?.every(Boolean) && kept[index];
  const level = levels[index];
  const isPack = levels.length > 1;
  const suited = useMemo(() => suitedGames(games, [level]), [level]);
  const fault = refusal(bestGame(games, level), readyToPlay([level]));
  // A game plays a pack on from the chosen level, if it can play them all.
  const toPlay = (game: Game): Level[] => {
    const rest = levels.slice(index);
    return suitedGames([game], rest).length > 0 ? rest : [level];
  };
  const keep = async (): Promise<void> => {
    await addLevels(levels, name || t('level.sharedPack'));
    notify(t('level.kept'));
  };
  const choose = (chosen: number): void => {
    setIndex(chosen);
    // Back from a game comes to the same level.
    history.replaceState({ ...history.state, chosen }, '');
    scrollTo(0, 0);
  };
  return (
    <Page title={t('level.title', { count: levels.length })}>
      {name && <h2 class="shared-pack breakable">{name}</h2>}
      <section class="card shared-level">
        <Thumbnail level={level} label={t('level.map', { size: sizeOf(level) })} />
        <div class="stack breakable">
          <div>
            <h2>{titleOf(level)}</h2>
            <p class="muted">
              {level.author
                ? t('level.byAuthor', { size: sizeOf(level), author: level.author })
                : sizeOf(level)}
            </p>
          </div>
          {suited.map((game, rank) => (
            <Action
              key={game.id}
              icon={ICONS.play}
              kind={rank === 0 ? 'primary' : undefined}
              onClick={() => play(game, toPlay(game), { packName: isPack ? name : '' })}
            >
              {t('editor.playIn', { game: game.name })}
            </Action>
          ))}
          {fault && <p>{t(fault)}</p>}
          <Action
            icon={entry ? ICONS.pencil : GLYPHS.plus}
            onClick={entry ? () => editStored(entry).then(openEditor) : keep}
          >
            {entry ? t('level.edit') : t('level.keep', { count: levels.length })}
          </Action>
        </div>
      </section>
      {isPack && (
        <ul class="thumbnails" aria-label={t('level.levels')}>
          {levels.map((each, place) => (
            <LevelCard key={place} level={each} onOpen={() => choose(place)} />
          ))}
        </ul>
      )}
    </Page>
  );
}

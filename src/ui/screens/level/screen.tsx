import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../../engine/game';
import type { Level } from '../../../engine/level';
import { unpackLevels } from '../../../formats/level-link';
import { readyToPlay, refusal } from '../../../formats/levels/fit';
import { loadLayoutGames } from '../../../games';
import { t } from '../../../i18n/translate';
import { rivalName } from '../../../play/launch-kinds';
import { addLevels, listLevels, matchLevels } from '../../../storage/library';
import { loadOwnLevelRuns, OWN_LEVEL_RUN } from '../../../storage/own-level-runs';
import { openRace } from '../../challenge/race';
import { replayAddress } from '../../challenge/share-challenge';
import { RunFigure } from '../../challenge/Versus';
import { resultText } from '../../challenge/words';
import { Avatar } from '../../components/Avatar';
import { ICONS } from '../../components/Icon';
import { notify } from '../../components/notices';
import { PackStars } from '../../components/PackStars';
import { Page } from '../../components/Page';
import { useLoaded } from '../../components/use-loaded';
import { useOwnStars } from '../../components/use-own-stars';
import { useStored } from '../../components/use-stored';
import { Working } from '../../components/Working';
import { WATCH } from '../../game-view/Panel';
import { Thumbnail } from '../../game-view/thumbnail/Thumbnail';
import { currentRoute, navigate, type ScreenProps } from '../../routes';
import { Action } from '../editor/Action';
import { bestGame, play, playFrom, suitedGames } from '../editor/actions';
import { editStored } from '../editor/editor-state';
import { LevelCard } from '../editor/LevelCard';
import { GLYPHS, kindOf, sizeOf, titleOf } from '../editor/labels';
import { openEditor } from '../editor/navigation';
import { type OpenedChallenge, openChallenge } from './challenge';
import './level.css';

export default function LevelScreen({ route }: ScreenProps): JSX.Element | null {
  const share = useSignal<number | null>(null);
  const loaded = useLoaded(async () => {
    const [{ sent, ...file }, games] = await Promise.all([
      unpackLevels(route.path[0] ?? ''),
      loadLayoutGames(),
    ]);
    const onProgress = (done: number): boolean => {
      share.value = done;
      return currentRoute.peek() === route;
    };
    return { ...file, games, challenge: sent && (await openChallenge(sent, onProgress)) };
  }, []);
  return loaded ? (
    <Shared {...loaded} />
  ) : (
    <Working title={t('challenge.title')} text={t('replay.checking')} share={share} />
  );
}

/** Who sent the level, and what their own run on it reached. */
function Sender({ rival, isOwn, run }: OpenedChallenge): JSX.Element {
  return (
    <section class="card level-sender">
      <Avatar player={rival.from} />
      <div class="breakable">
        <h2>{isOwn ? t('challenge.own') : t('challenge.from', { name: rivalName(rival) })}</h2>
        {run && <RunFigure {...run} />}
      </div>
    </section>
  );
}

interface SharedProps {
  readonly levels: readonly Level[];
  /** The pack's, or empty. */
  readonly name: string;
  readonly games: readonly Game[];
  readonly challenge?: OpenedChallenge | null;
}

function Shared({ levels, name, games, challenge }: SharedProps): JSX.Element {
  const [index, setIndex] = useState<number>(levels[history.state?.chosen] ? history.state.chosen : 0);
  const kept = useStored(['level'], async () => matchLevels(await listLevels(), levels));
  const entry = kept?.every(Boolean) && kept[index];
  const level = levels[index];
  const isPack = levels.length > 1;
  const suited = useMemo(() => suitedGames(games, [level]), [level]);
  const fault = refusal(bestGame(games, level), readyToPlay([level]));
  const won = useOwnStars(games, levels);
  const run = challenge?.run;
  const rival = challenge && !challenge.isOwn ? challenge.rival : undefined;
  const main = run?.game ?? suited[0];
  const isChallenge = Boolean(rival && (run || main?.stars));
  const accept = (): unknown => (run ? openRace(run.recording, rival) : play(main, [level], { rival }));
  const best = useStored(
    [OWN_LEVEL_RUN.name],
    async () => main && (await loadOwnLevelRuns(main, [level]))[0],
    [level],
  );
  const facts = [kindOf(level), level.par && t('editor.par', { par: level.par })].filter(Boolean);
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
      {challenge && <Sender {...challenge} />}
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
            {facts.length > 0 && <b>{facts.join(' · ')}</b>}
            {best && <p>{t('level.best', { result: resultText(best.result) })}</p>}
          </div>
          {main?.stars && !level.par && <small class="muted">{t('level.noPar')}</small>}
          {isChallenge && (
            <Action icon={ICONS.play} kind="primary" onClick={accept}>
              {t('challenge.accept')}
            </Action>
          )}
          {!isChallenge &&
            suited.map((game, rank) => (
              <Action
                key={game.id}
                icon={ICONS.play}
                kind={rank === 0 ? 'primary' : undefined}
                onClick={() =>
                  playFrom(game, levels, index, {
                    packName: isPack ? name : '',
                    rival: run || game.multiplayer ? undefined : rival,
                  })
                }
              >
                {t('editor.playIn', { game: game.name })}
              </Action>
            ))}
          {fault && <p>{t(fault)}</p>}
          <div class="row">
            {run && (
              <Action
                icon={WATCH.path}
                onClick={() =>
                  replayAddress(
                    run.game,
                    run.recording,
                    challenge && { from: challenge.rival.from, at: challenge.rival.at },
                  ).then((address) => navigate(`${address}?watch`))
                }
              >
                {t('ready.watch')}
              </Action>
            )}
            <Action
              icon={entry ? ICONS.pencil : GLYPHS.plus}
              onClick={entry ? () => editStored(entry).then(openEditor) : keep}
            >
              {entry ? t('level.edit') : t('level.keep', { count: levels.length })}
            </Action>
          </div>
        </div>
      </section>
      {isPack && (
        <ul class="thumbnails" aria-label={t('level.levels')}>
          {levels.map((each, place) => (
            <LevelCard
              key={place}
              level={each}
              stars={<PackStars levels={[each]} won={won} />}
              onOpen={() => choose(place)}
            />
          ))}
        </ul>
      )}
    </Page>
  );
}

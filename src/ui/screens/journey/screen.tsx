import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MOST_STARS } from '../../../engine/stars';
import { chaptersOf, choosePath, levelToContinue, PATHS, starsIn } from '../../../games/journey/chapters';
import { info } from '../../../games/journey/info';
import { t } from '../../../i18n/translate';
import { loadSave } from '../../../storage/saves';
import { Icon } from '../../components/Icon';
import { BackButton, useScreenTitle } from '../../components/Page';
import { StarCount } from '../../components/Stars';
import { useLevelBests } from '../../components/use-level-bests';
import { useStored } from '../../components/use-stored';
import { navigate, type ScreenProps } from '../../routes';
import { Chapter } from './map/Chapter';
import { GardenDialog } from './map/GardenDialog';
import { gardenTitle, openGarden } from './progress';
import './map/map.css';

/** The built-in garden that is half played, or 0. */
async function savedGarden(): Promise<number> {
  const save = await loadSave(info.id);
  return save?.recording.setup.layouts.length === 0 ? save.level : 0;
}

export default function MapScreen({ route }: ScreenProps): JSX.Element {
  const heading = useScreenTitle(info.name);
  const bests = useLevelBests(info.id);
  const saved = useStored(['save'], savedGarden);
  const [chosen, setChosen] = useState(0);
  const isRead = bests !== undefined && saved !== undefined;
  const starsOf = (garden: number): number => bests?.get(garden)?.stars ?? 0;
  const [pathId] = route.path;
  const path = choosePath(pathId, starsOf, pathId ? undefined : saved);
  const total = starsIn(path.levels, starsOf);
  const current = saved && path.levels.includes(saved) ? saved : levelToContinue(path, starsOf);
  const play = (garden: number): void => openGarden(garden === saved ? undefined : garden);

  useEffect(() => {
    document.querySelector('.map-garden[aria-current]')?.scrollIntoView({ block: 'center' });
  }, [isRead, path]);

  return (
    <main class="journey-map">
      <header class="map-header">
        <BackButton />
        <h1 ref={heading} tabIndex={-1}>
          {info.name}
        </h1>
        {isRead && <StarCount count={total} most={path.levels.length * MOST_STARS} />}
        <div class="map-paths">
          {PATHS.map(({ id }) => (
            <button
              key={id}
              type="button"
              class="button"
              aria-pressed={isRead && id === path.id}
              onClick={() => navigate(`#/${info.id}/${id}`, { replace: true })}
            >
              {t(`journey.path.${id}`)}
            </button>
          ))}
        </div>
      </header>
      {isRead && (
        <>
          <button type="button" class="button primary map-continue" onClick={() => play(current)}>
            <Icon name="play" />
            <span>
              {t(current === saved || total > 0 ? 'play.continue' : 'play.start')}{' '}
              <small>{gardenTitle(current)}</small>
            </span>
          </button>
          {chaptersOf(path).map((chapter) => (
            <Chapter
              key={chapter}
              path={path}
              chapter={chapter}
              starsOf={starsOf}
              current={current}
              onChoose={setChosen}
            />
          ))}
        </>
      )}
      {chosen > 0 && (
        <GardenDialog
          garden={chosen}
          best={bests?.get(chosen)}
          isSaved={chosen === saved}
          onPlay={() => play(chosen)}
          onClose={() => setChosen(0)}
        />
      )}
    </main>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MOST_STARS } from '../../../engine/stars';
import { CHAPTERS, GARDENS, gardenToContinue } from '../../../games/journey/chapters';
import { info } from '../../../games/journey/info';
import { t } from '../../../i18n/translate';
import { loadSave } from '../../../storage/saves';
import { Icon } from '../../components/Icon';
import { BackButton, useScreenTitle } from '../../components/Page';
import { StarCount } from '../../components/Stars';
import { starsAmong, useLevelBests } from '../../components/use-level-bests';
import { useStored } from '../../components/use-stored';
import { Chapter } from './map/Chapter';
import { GardenDialog } from './map/GardenDialog';
import { gardenTitle, openGarden } from './progress';
import './map/map.css';

/** The built-in garden that is half played, or 0. */
async function savedGarden(): Promise<number> {
  const save = await loadSave(info.id);
  return save?.recording.setup.layouts.length === 0 ? save.level : 0;
}

export default function MapScreen(): JSX.Element {
  const heading = useScreenTitle(info.name);
  const bests = useLevelBests(info.id);
  const saved = useStored(['save'], savedGarden);
  const [chosen, setChosen] = useState(0);
  const isRead = bests !== undefined && saved !== undefined;
  const starsOf = (garden: number): number => bests?.get(garden)?.stars ?? 0;
  const total = starsAmong(bests);
  const current = saved || gardenToContinue(starsOf);
  const play = (garden: number): void => openGarden(garden === saved ? undefined : garden);

  useEffect(() => {
    document.querySelector('.map-garden[aria-current]')?.scrollIntoView({ block: 'center' });
  }, [isRead]);

  return (
    <main class="journey-map">
      <header class="map-header">
        <BackButton />
        <h1 ref={heading} tabIndex={-1}>
          {info.name}
        </h1>
        {isRead && <StarCount count={total} most={GARDENS * MOST_STARS} />}
      </header>
      {isRead && (
        <>
          <button type="button" class="button primary map-continue" onClick={() => play(current)}>
            <Icon name="play" />
            <span>
              {t(saved || total > 0 ? 'play.continue' : 'play.start')} <small>{gardenTitle(current)}</small>
            </span>
          </button>
          {Array.from({ length: CHAPTERS }, (_, index) => (
            <Chapter
              key={index}
              chapter={index + 1}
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

import type { JSX } from 'preact';
import type { StarsOf } from '../../../../engine/stars';
import { MOST_STARS } from '../../../../engine/stars';
import {
  chapterName,
  isChapterOpen,
  levelsIn,
  type Path,
  starsIn,
  whatOpens,
} from '../../../../games/journey/chapters';
import { builtInGardens } from '../../../../games/journey/gardens';
import { t } from '../../../../i18n/translate';
import { Icon } from '../../../components/Icon';
import { mapPicture } from '../../../components/pictures';
import { StarCount, Stars } from '../../../components/Stars';
import { gardenTitle } from '../progress';
import { LAYOUTS, sceneryOf } from './scenery';

const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3M12 15v1.5';

interface ChapterProps {
  readonly path: Path;
  readonly chapter: number;
  readonly starsOf: StarsOf;
  /** The garden that Continue leads to. */
  readonly current: number;
  onChoose(garden: number): void;
}

/** One stretch of the map: its scenery, its sign, and its gardens along the path. */
export function Chapter({ path, chapter, starsOf, current, onChoose }: ChapterProps): JSX.Element {
  const { height, spots, curve } = LAYOUTS[path.id];
  const { ground, props } = sceneryOf(chapter, height);
  const gardens = levelsIn(path, chapter);
  const isOpen = isChapterOpen(path, chapter, starsOf);
  const isMirrored = chapter % 2 === 0;
  const at = (x: number, y: number): { left: string; top: string } => ({
    left: `${isMirrored ? 100 - x : x}%`,
    top: `${y}px`,
  });
  return (
    <section class="map-chapter" style={{ '--ground': ground, height: `${height}px` }}>
      <div class="map-scenery" aria-hidden="true">
        <svg
          class={isMirrored ? 'map-path mirrored' : 'map-path'}
          viewBox={`0 0 100 ${height}`}
          height={height}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path d={curve} />
          <path d={curve} />
          <path d={curve} />
        </svg>
        {props.map(({ name, x, y, width }) => (
          <img
            key={`${x},${y}`}
            src={mapPicture(name)}
            alt=""
            style={{ ...at(x, y), '--width': `${width}px` }}
          />
        ))}
      </div>
      <div class="map-sign">
        <h2>{t('journey.title', { number: chapter, name: t(chapterName(path, chapter)) })}</h2>
        {isOpen ? (
          <StarCount count={starsIn(gardens, starsOf)} most={gardens.length * MOST_STARS} />
        ) : (
          <p>
            <Icon path={LOCK} />
            {t(whatOpens(chapter))}
          </p>
        )}
      </div>
      <ol>
        {gardens.map((garden, index) => {
          const stars = starsOf(garden);
          const puzzle = Boolean(builtInGardens()[garden - 1].puzzle);
          // A link opens any garden, and what was played that way stays within reach.
          const isLocked = !isOpen && stars === 0 && garden !== current;
          return (
            <li key={garden} style={at(...spots[index])}>
              <button
                type="button"
                class={`button map-garden${puzzle ? ' puzzle' : ''}${stars > 0 ? ' cleared' : ''}`}
                aria-label={t('journey.map.garden', { title: gardenTitle(garden), puzzle, stars })}
                aria-current={garden === current ? 'step' : undefined}
                disabled={isLocked}
                onClick={() => onChoose(garden)}
              >
                {isLocked ? <Icon path={LOCK} /> : t('journey.number', { number: garden })}
              </button>
              {garden === current && <img src={mapPicture('snake')} alt="" />}
              {stars > 0 && (
                <span aria-hidden="true">
                  <Stars count={stars} />
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { lookOf } from '../../../../engine/look';
import { parseSetup } from '../../../../engine/parse-setup';
import { game } from '../../../../games/journey/game';
import { SceneThumbnail } from '../../../game-view/thumbnail/Thumbnail';

/** A garden as it begins. */
export function GardenPicture({ garden }: { garden: number }): JSX.Element {
  const subject = useMemo(() => {
    const scene = game.rules.create(parseSetup(game, { seed: 0, level: garden }));
    // Fruit that is new would be ringed.
    scene.items = scene.items.map((item) => ({ ...item, bornAt: -1 }));
    return {
      look: lookOf(game, garden),
      frame: () => ({ time: 0, scene, progress: 1, aims: [] }),
    };
  }, [garden]);
  return <SceneThumbnail subject={subject} />;
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { lookOf } from '../../../engine/look';
import { parseSetup } from '../../../engine/parse-setup';
import { game } from '../../../games/journey/game';
import { SceneThumbnail } from './Thumbnail';

/** A built-in garden, or a day's puzzle, as it begins. */
export function GardenPicture({ garden, puzzleDate }: { garden?: number; puzzleDate?: string }): JSX.Element {
  const subject = useMemo(() => {
    const scene = game.rules.create(parseSetup(game, { seed: 0, level: garden, puzzleDate }));
    // Fruit that is new would be ringed.
    scene.items = scene.items.map((item) => ({ ...item, bornAt: -1 }));
    return {
      look: lookOf(game, scene.level),
      frame: () => ({ time: 0, scene, progress: 1, aims: [] }),
    };
  }, [garden, puzzleDate]);
  return <SceneThumbnail subject={subject} />;
}

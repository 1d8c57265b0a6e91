import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../../../engine/game';
import { lookOf } from '../../../../engine/look';
import type { Setup } from '../../../../engine/setup';
import { SceneThumbnail } from '../../../game-view/thumbnail/Thumbnail';

/** The field as that game would begin, without the food, whose rings would hide a small picture's walls. */
export function SetupThumbnail({ game, setup }: { game: Game; setup: Setup }): JSX.Element {
  const subject = useMemo(
    () => ({
      look: lookOf(game, setup.level),
      frame: () => ({
        time: 0,
        progress: 1,
        aims: [],
        scene: { ...game.rules.create(setup), items: [] },
      }),
    }),
    [game, setup.level, setup.layouts, JSON.stringify(setup.options)],
  );
  return <SceneThumbnail subject={subject} />;
}

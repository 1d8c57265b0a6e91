import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MOST_STARS } from '../../../../engine/stars';
import { t } from '../../../../i18n/translate';
import type { PlaySession } from '../../../../play/play-session';
import { describeGarden, describeHead, describeMove } from './describe';
import type { Speech } from './Narrator';
import { hintText, type ShownHint } from './use-hint';

/** What a screen reader is told of a puzzle: the start, each press, and each hint. */
export function useSpeech(
  { loop, run: { world, canUndo } }: PlaySession,
  hint: ShownHint,
): { speech: Speech; describe(): void } {
  const [speech, setSpeech] = useState<Speech>({ text: '', count: 0 });
  const last = useRef<string | undefined>(undefined);
  const say = (text: string): void => setSpeech(({ count }) => ({ text, count: count + 1 }));

  useLayoutEffect(() => {
    if (!canUndo) return;
    say(describeHead(world));
    return loop.subscribe((update) => {
      if (update.type !== 'step') return;
      const stars = t('journey.stars', { count: world.rating?.stars ?? 0, most: MOST_STARS });
      say(world.ending ? `${t(world.ending)} ${stars}` : describeMove(world, update.events));
    });
  }, [loop]);
  useLayoutEffect(() => {
    // An undo has words of its own, which the count of those left must not replace.
    if (hint && !(hint.outcome === 'undo' && last.current === 'undo')) say(hintText(hint));
    last.current = hint?.outcome;
  }, [hint]);

  return { speech, describe: () => say(describeGarden(world).join(' ')) };
}

// A search for a hint can take seconds, so it runs off the page's thread.
import { restore } from '../../../../engine/playback';
import type { Recording } from '../../../../engine/recording';
import { game } from '../../../../games/journey/game';
import type { JourneyWorld } from '../../../../games/journey/rules';
import { findHint } from '../../../../games/journey/search/hint';
import { finish } from '../../../../games/journey/search/solver';

addEventListener('message', ({ data }: MessageEvent<Recording>) => {
  postMessage(finish(findHint(restore(game, data).world as JourneyWorld)));
});

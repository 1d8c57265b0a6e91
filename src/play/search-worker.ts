// A puzzle's search can take seconds, so it runs off the page's thread. It is cancelled by ending the worker.
import { expose } from 'comlink';
import type { Level } from '../engine/level';
import { parseSetup } from '../engine/parse-setup';
import { restore } from '../engine/playback';
import type { Recording } from '../engine/recording';
import { game } from '../games/journey/game';
import type { JourneyWorld } from '../games/journey/rules';
import { findHint, type Hint } from '../games/journey/search/hint';
import { finish, type Progress, type Solution, solve } from '../games/journey/search/solver';

const api = {
  hint: (recording: Recording): Hint => finish(findHint(restore(game, recording).world as JourneyWorld)),
  solve(level: Level, onProgress: (progress: Progress) => void): Solution {
    const search = solve(game.rules.create(parseSetup(game, { seed: 0, layouts: [level] })));
    for (let step = search.next(); ; step = search.next()) {
      if (step.done) return step.value;
      onProgress(step.value);
    }
  },
};
export type SearchApi = typeof api;
expose(api);

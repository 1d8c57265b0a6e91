import type { Stage } from '../../render/stage-api';

let stage: Promise<Stage> | undefined;

/** One stage serves every screen: a browser allows only a few graphics contexts. After a failure, the next call tries again. */
export function loadStage(): Promise<Stage> {
  stage ??= import('../../render/stage')
    .then(({ createStage }) => createStage())
    .catch((error) => {
      stage = undefined;
      throw error;
    });
  return stage;
}

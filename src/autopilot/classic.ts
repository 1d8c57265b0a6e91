import type { Pilot } from '../engine/game';
import { createFiller } from './filler';
import { createForager } from './forager';
import { restless } from './restless';

export function createClassicPilot(): Pilot {
  return restless(createFiller(createForager({ self: 'tail-safe', growth: 1 })));
}

import type { Pilot } from '../engine/game';
import { createFiller } from './filler';
import { createForager } from './forager';

export function createClassicPilot(): Pilot {
  return createFiller(createForager({ self: 'tail-safe', growth: 1 }));
}

import * as v from 'valibot';
import { Count } from '../engine/count';
import { Day, type Kind } from './kind';

/** The scores for bronze, silver and gold. */
export type Targets = readonly [number, number, number];

/** Kept once they are worked out, so that a better autopilot never takes a medal back. */
export const DAILY_TARGETS: Kind<{ date: string; targets: Targets }> = {
  name: 'daily-targets',
  version: 1,
  schema: v.object({ date: Day, targets: v.tuple([Count, Count, Count]) }),
  idOf: ({ date }) => date,
  merge: (_, stored) => stored,
};

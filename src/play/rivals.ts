import type { Multiplayer } from '../engine/game';
import type { Options } from '../engine/options';

/** The same options, with as near that many rivals as there may be. */
export function withRivalsThatFit(
  { seatOptions: { rivals }, rivalRange }: Multiplayer,
  options: Options,
): Options {
  const [min, max] = rivalRange(options);
  return { ...options, [rivals]: Math.min(max, Math.max(min, Number(options[rivals]))) };
}

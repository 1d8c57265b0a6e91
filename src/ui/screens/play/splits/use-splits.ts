import { useLayoutEffect, useMemo } from 'preact/hooks';
import { message } from '../../../../engine/message';
import type { PlaySession } from '../../../../play/play-session';
import { splitsOf } from '../../../../play/splits';
import { loadBestSplits, type Split } from '../../../../storage/best-splits';
import { leadText, secondsText } from '../../../challenge/Splits';
import type { Live, Parts } from '../parts';

const loaded = new WeakMap<PlaySession, Promise<readonly Split[]>>();

async function load({ run: { game }, traits: { ghost }, table, conditions }: PlaySession): Promise<Split[]> {
  const [best, ghosts] = await Promise.all([
    table ? loadBestSplits(game.id, table.key) : [],
    ghost ? splitsOf(game, ghost, conditions.assist) : [],
  ]);
  return [...ghosts, ...best];
}

/** The ghost's times, and after them the player's best as they were when this game began. The first for a count is the one to beat. */
export function splitsToBeat(session: PlaySession): Promise<readonly Split[]> {
  const splits = loaded.get(session) ?? load(session);
  loaded.set(session, splits);
  return splits;
}

/** For a game that is timed: says each time as it is passed, with the lead or lag. */
export function useSplits({ session }: Live, parts: Parts): Partial<Parts> {
  const splits = session.splits.value;
  const told = useMemo(() => ({ count: splits.length }), [session]);
  useLayoutEffect(() => {
    const fresh = splits.slice(told.count);
    told.count = splits.length;
    void splitsToBeat(session).then((others) => {
      for (const split of fresh) {
        const time = message('splits.passed', { apples: split.apples, time: secondsText(split.ms) });
        const lead = leadText(split, others);
        parts.say(lead ? message('splits.withLead', { time, lead }) : time);
      }
    });
  }, [session, splits]);
  return {};
}

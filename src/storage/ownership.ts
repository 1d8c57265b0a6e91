import * as v from 'valibot';
import { broadcast, eviction } from './changes';
import { type Kind, newId } from './kind';
import type { Records } from './records';
import { transact } from './transact';

/** How long a live tab has to write its last state. A frozen one never does, and saved when it was hidden. */
const HANDOVER_MS = 2000;
/** Without Web Locks, as over plain HTTP, nobody can tell whether the other tab is alive. */
const BLIND_HANDOVER_MS = 300;

const NOBODY = '';
/** Stands in for the token of a tab whose game was erased. */
export const ERASED = 'erased';

/** Why a tab may no longer play its game. */
export type Loss = 'takenOver' | 'erased';

export const OWNER: Kind<{ slot: string; token: string }> = {
  name: 'owner',
  version: 1,
  schema: v.object({ slot: v.string(), token: v.string() }),
  idOf: (owner) => owner.slot,
  merge: (waiting, stored) => ([NOBODY, ERASED].includes(waiting.token) ? stored : waiting),
};

export interface Ownership {
  /** Does the work if the slot is still ours inside that very transaction, and otherwise answers `refused`. */
  transact<T>(refused: T, work: (records: Records) => Promise<T>): Promise<T>;
  release(): Promise<void>;
}

/** Holds a lock named for the token. The browser lets go of it when the tab dies. */
function holdLock(token: string): () => void {
  let unlock = (): void => {};
  const held = new Promise<void>((resolve) => {
    unlock = resolve;
  });
  globalThis.navigator?.locks?.request(token, () => held).catch(() => undefined);
  return unlock;
}

function evict(token: string): Promise<void> {
  broadcast({ evicted: token });
  const locks = globalThis.navigator?.locks;
  return new Promise((resolve) => {
    setTimeout(resolve, locks ? HANDOVER_MS : BLIND_HANDOVER_MS);
    locks?.request(token, () => resolve()).catch(() => resolve());
  });
}

export async function takeOwnership(slot: string, onLost: (loss: Loss) => void): Promise<Ownership> {
  const token = newId();
  const unlock = holdLock(token);
  const ownerIn = async (records: Records): Promise<string | undefined> =>
    (await records.get(OWNER, slot))?.token;
  let isHeld = true;
  let isReleased = false;

  async function release(): Promise<void> {
    isHeld = false;
    isReleased = true;
    stopListening();
    await transact(async (records) => {
      if ((await ownerIn(records)) === token) records.put(OWNER, { slot, token: NOBODY });
    });
    unlock();
  }

  function lose(isErased: boolean): void {
    if (!isHeld) return;
    isHeld = false;
    try {
      onLost(isErased ? 'erased' : 'takenOver');
    } finally {
      void release();
    }
  }

  const stopListening = eviction.subscribe((evicted) => evicted.token === token && lose(evicted.isErased));
  const holder = await transact(ownerIn);
  if (holder && holder !== ERASED) await evict(holder);
  const other = await transact(async (records) => {
    const found = await ownerIn(records);
    records.put(OWNER, { slot, token });
    return found;
  });
  // Two tabs claimed at the same moment, and this one came last.
  if (other && other !== holder) broadcast({ evicted: other });

  return {
    async transact(refused, work) {
      if (isReleased) return refused;
      const done = await transact(async (records) => {
        // With no note at all, storage was cleared or has failed since, and no other tab has claimed.
        const owner = (await ownerIn(records)) ?? token;
        return owner === token ? { owner, result: await work(records) } : { owner, result: refused };
      });
      if (done.owner !== token) lose(done.owner === ERASED);
      return done.result;
    },
    release,
  };
}

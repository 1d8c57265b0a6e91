import type { IDBPDatabase } from 'idb';
import { broadcast } from './changes';
import { connect, disconnect, STORE } from './connection';
import { Records } from './records';
import { type StorageFault, storageFault } from './trouble';

/** It may be run more than once, and must wait on nothing but its `records`. */
type Work<T> = (records: Records) => T | Promise<T>;

interface Outcome<T> {
  readonly records: Records;
  readonly result: T;
  /** Why it did not reach the disk. */
  readonly fault?: StorageFault;
}

let queue: Promise<unknown> = Promise.resolve();

async function attempt<T>(database: IDBPDatabase, work: Work<T>): Promise<Outcome<T>> {
  const transaction = database.transaction(STORE, 'readwrite');
  const ended = transaction.done.catch(() => undefined);
  const records = new Records(transaction.store);
  let finished: Outcome<T> | undefined;
  try {
    finished = { records, result: await work(records) };
    await records.flush(transaction.store);
    await transaction.done;
    return finished;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has aborted by itself.
    }
    await ended;
    const isFull = [error as Error, transaction.error].some((cause) => cause?.name === 'QuotaExceededError');
    if (!finished || !isFull) throw error;
    return { ...finished, fault: 'full' };
  }
}

async function run<T>(work: Work<T>): Promise<Outcome<T>> {
  // iOS drops the connection of a page in the background, so a failure gets a second try on a new one.
  let fault: StorageFault = 'blocked';
  for (let tries = 0; tries < 2; tries++) {
    const database = await connect();
    try {
      if (typeof database !== 'string') return await attempt(database, work);
      fault = database;
    } catch {
      disconnect();
    }
  }
  const records = new Records(null);
  return { records, result: await work(records), fault };
}

async function writeWaiting(): Promise<void> {
  if (!storageFault.peek()) return;
  const outcome = await run((records) => records.takeWaiting());
  if (!outcome.fault) settle(outcome);
  storageFault.value = outcome.fault ?? null;
}

function enqueue<T, R>(work: Work<T>, conclude: (outcome: Outcome<T>) => R): Promise<R> {
  const done = queue
    .then(writeWaiting)
    .then(() => run(work))
    .then(conclude);
  queue = done.catch(() => undefined);
  return done;
}

function settle<T>({ records, result, fault }: Outcome<T>): T {
  if (fault) storageFault.value = fault;
  const changed = records.settle(!fault);
  if (changed.length > 0) broadcast({ changed });
  return result;
}

/**
 * Runs the work as one transaction, after all asked for before it. What the disk refuses waits in memory,
 * and is offered to it again before each later transaction.
 */
export function transact<T>(work: Work<T>): Promise<T> {
  return enqueue(work, settle);
}

/** Waits for every write asked for so far, and offers the disk what is waiting in memory. */
export function finishWrites(): Promise<void> {
  return transact(() => {});
}

/** The same as `transact`, but if the disk refuses it nothing changes and the answer is null. */
export function transactOnDisk<T>(work: Work<T>): Promise<T | null> {
  return enqueue(work, (outcome) => (outcome.fault ? null : settle(outcome)));
}

// Holes and rounds in IndexedDB. Every lookup that a move or start-up makes goes through an index.
import { holeIn, roundIn } from '../../../play/formats/schema.ts';
import type { Hole } from '../../../play/hole.ts';
import { summarise, type Summary } from '../../../play/summary.ts';
import type { Database, Query } from '../../../session/store/ports.ts';
import { createConnector, type Reading, STORES } from './connection.ts';
import { type Amendment, amendSummaries, createPageReader, dropPages } from './pages.ts';
import { setAside, writeRecords, writeRounds } from './rows.ts';

/** Few enough to check between two frames on a slow phone. */
const ROWS_AT_ONCE = 25;
/** Indexing saves its place this often. */
const ROWS_TO_A_STAGE = 5000;
/** The best time, and enough others to stand in for it while it is on the table. */
const FASTEST = 3;

const RECENT = 30;

/** An id starts with the time. */
async function recentIds(transaction: Reading): Promise<string[]> {
  const ids: string[] = [];
  let cursor = await transaction.objectStore('holes').openKeyCursor(null, 'prev');
  for (; cursor && ids.length < RECENT; cursor = await cursor.continue()) ids.push(cursor.key);
  return ids;
}

function idsFor(transaction: Reading, query: Exclude<Query, { by: 'id' }>): Promise<string[]> {
  const holes = transaction.objectStore('holes');
  if (query.by === 'recent') return recentIds(transaction);
  if (query.by === 'all') return holes.getAllKeys();
  if (query.by !== 'time')
    return holes.index(query.by).getAllKeys('key' in query ? query.key : null);
  const times = IDBKeyRange.bound([query.key, 0], [query.key, Infinity]);
  return holes.index('time').getAllKeys(times, FASTEST);
}

export function createDatabase(): Database & { index(): Promise<void>; freeze(): () => void } {
  const { reading, writing, freeze } = createConnector();
  const readPages = createPageReader();
  let lastRead = Promise.resolve<Summary[]>([]);
  let indexing: Promise<void> | undefined;

  /** In small batches, each its own task, so that play goes on meanwhile. */
  async function readHoles(ids: readonly string[], onDamage?: () => void): Promise<Hole[]> {
    const holes: Hole[] = [];
    for (let first = 0; first < ids.length; first += ROWS_AT_ONCE) {
      const batch = ids.slice(first, first + ROWS_AT_ONCE);
      const rows = await reading((transaction) => {
        const store = transaction.objectStore('holes');
        return Promise.all(batch.map((id) => store.get(id)));
      });
      for (const [index, row] of rows.entries()) {
        const hole = holeIn(row);
        if (hole) holes.push(hole);
        if (hole || row === undefined) continue;
        await writing((transaction) => setAside(transaction, batch[index]!)).catch(() => undefined);
        onDamage?.();
      }
    }
    return holes;
  }

  /** Returns whether there may be more to do. */
  async function indexStage(): Promise<boolean> {
    const from = await reading((transaction) => transaction.objectStore('meta').get('indexedTo'));
    if (from === undefined) return false;
    const ids = await reading((transaction) =>
      transaction
        .objectStore('holes')
        .getAllKeys(IDBKeyRange.lowerBound(from, true), ROWS_TO_A_STAGE),
    );
    const holes = await readHoles(ids);
    // A summary that is there already was written with its hole, and so is no older than this one.
    const amendments = new Map<string, Amendment>(
      holes.map((hole) => [hole.id, (known) => known ?? summarise(hole)]),
    );
    await writing(async (transaction) => {
      const meta = transaction.objectStore('meta');
      // Another tab has done this stage, or has erased everything.
      if ((await meta.get('indexedTo')) !== from) return;
      await (ids.length > 0 ? meta.put(ids.at(-1)!, 'indexedTo') : meta.delete('indexedTo'));
      await amendSummaries(transaction, amendments);
      await writeRounds(transaction, holes);
    });
    return true;
  }

  async function indexAll(): Promise<void> {
    while (await indexStage());
  }

  /** Gives summaries and rounds to the holes that lack them, such as those of version 1. */
  const index = () => (indexing ??= indexAll().finally(() => (indexing = undefined)));

  async function readSummaries(): Promise<Summary[]> {
    await index();
    const { pages, damaged } = await reading(readPages);
    if (damaged.length === 0) return pages.flat();
    await writing((transaction) => dropPages(transaction, damaged));
    return readSummaries();
  }

  return {
    index,
    freeze,
    // In turn, so that each has the pages that the one before it parsed.
    summaries: () => (lastRead = lastRead.then(readSummaries, readSummaries)),
    async find(query, onDamage) {
      if (query.by === 'id') return readHoles([query.key], onDamage);
      return readHoles(await reading((transaction) => idsFor(transaction, query)), onDamage);
    },
    current: () => reading((transaction) => transaction.objectStore('meta').get('current')),
    damaged: () => reading((transaction) => transaction.objectStore('damaged').getAll()),

    write: (records, current) =>
      writing(async (transaction) => {
        if (current !== undefined) await transaction.objectStore('meta').put(current, 'current');
        return writeRecords(transaction, records);
      }),

    async rounds() {
      await index();
      const stored = await reading((transaction) => transaction.objectStore('rounds').getAll());
      return stored.flatMap((record) => roundIn(record) ?? []);
    },

    noteVerdicts(verdicts) {
      const amendments = new Map<string, Amendment>(
        [...verdicts].map(([id, winnable]) => [id, (known) => known && { ...known, winnable }]),
      );
      return writing((transaction) => amendSummaries(transaction, amendments));
    },

    erase: () =>
      writing(async (transaction) => {
        await Promise.all(STORES.map((name) => transaction.objectStore(name).clear()));
      }),
  };
}

// The summaries of all holes. Reading 50,000 records one by one takes seconds, so they are kept on
// pages, each small enough to rewrite when one of its holes ends. A page's key holds the checksum of
// its text, so a tab parses each page once, whichever tab changes it.
import crc from 'crc-32';
import { dequal } from 'dequal/lite';
import type { Summary } from '../../../play/summary.ts';
import type { PageKey, Reading, Writing } from './connection.ts';

/**
 * An id starts with the time, so a page holds some 17 hours of play. The summaries are then read
 * nearly in order, and lie in that order in memory, which speeds every pass over them.
 */
const pageOf = (id: string) => id.slice(0, 3);

/** Each batch is parsed in a task of its own, while the next is being fetched. */
const PAGES_AT_ONCE = 50;

/**
 * Fields with these values are not written, which halves a page. Stored pages are read by them, so
 * they must not change, nor follow the game's defaults.
 */
const USUAL: Partial<Summary> = {
  mode: 'strokes',
  rules: 'classic',
  opening: 'dealt',
  purpose: { kind: 'free' },
  status: 'finished',
  cleared: false,
  time: null,
  played: true,
  assisted: false,
  pauses: 0,
};
const usualValues = new Map(Object.entries(USUAL));

const withoutUsual = (summary: Summary) =>
  Object.fromEntries(
    Object.entries(summary).filter(([field, value]) => !dequal(value, usualValues.get(field))),
  );

/** Given a hole's summary, if it has one, returns what it should be. */
export type Amendment = (summary: Summary | undefined) => Summary | undefined;

/** Undefined if it is damaged, or is not the page that it is filed as. */
function parsePage(name: string, text = '[]'): Summary[] | undefined {
  try {
    const page: Summary[] = JSON.parse(text);
    const isInPlace = page.every(({ id }) => pageOf(id) === name);
    return isInPlace ? page.map((summary) => ({ ...USUAL, ...summary })) : undefined;
  } catch {
    return undefined;
  }
}

export function createPageReader() {
  let parsed = new Map<string, Summary[] | undefined>();

  async function readBatch(transaction: Reading, keys: readonly PageKey[]) {
    const known = keys.map((key) => parsed.get(String(key)));
    if (!known.includes(undefined)) return known;
    const range = IDBKeyRange.bound(keys[0], keys.at(-1));
    const texts = await transaction.objectStore('summaries').getAll(range);
    return keys.map((key, index) => known[index] ?? parsePage(key[0], texts[index]));
  }

  return async (transaction: Reading): Promise<{ pages: Summary[][]; damaged: PageKey[] }> => {
    const keys = await transaction.objectStore('summaries').getAllKeys();
    const batches = [];
    for (let first = 0; first < keys.length; first += PAGES_AT_ONCE)
      batches.push(readBatch(transaction, keys.slice(first, first + PAGES_AT_ONCE)));
    const pages = (await Promise.all(batches)).flat();
    parsed = new Map(keys.map((key, index) => [String(key), pages[index]]));
    return {
      pages: pages.filter((page) => page !== undefined),
      damaged: keys.filter((_, index) => !pages[index]),
    };
  };
}

const indexAgain = (transaction: Writing) => transaction.objectStore('meta').put('', 'indexedTo');

export async function dropPages(transaction: Writing, keys: readonly PageKey[]): Promise<void> {
  for (const key of keys) await transaction.objectStore('summaries').delete(key);
  await indexAgain(transaction);
}

async function amendPage(
  transaction: Writing,
  name: string,
  amendments: ReadonlyMap<string, Amendment>,
): Promise<void> {
  const store = transaction.objectStore('summaries');
  const anyChecksum = IDBKeyRange.bound([name], [name, Infinity]);
  const stored = parsePage(name, await store.get(anyChecksum));
  if (!stored) await indexAgain(transaction);
  const page = new Map(stored?.map((summary) => [summary.id, summary]));
  for (const [id, amend] of amendments) {
    const summary = amend(page.get(id));
    if (summary) page.set(id, summary);
    else page.delete(id);
  }
  const text = JSON.stringify([...page.values()].map(withoutUsual));
  await Promise.all([store.delete(anyChecksum), store.put(text, [name, crc.str(text)])]);
}

export async function amendSummaries(
  transaction: Writing,
  amendments: ReadonlyMap<string, Amendment>,
): Promise<void> {
  const byPage = new Map<string, Map<string, Amendment>>();
  for (const [id, amend] of amendments) {
    const name = pageOf(id);
    byPage.set(name, (byPage.get(name) ?? new Map<string, Amendment>()).set(id, amend));
  }
  for (const [name, onPage] of byPage) await amendPage(transaction, name, onPage);
}

// The summaries of all holes. Reading 50,000 records one by one takes seconds, so they are kept on
// a fixed number of pages, each small enough to rewrite when one of its holes ends.
import crc from 'crc-32';
import type { Summary } from '../../../play/summary.ts';
import type { Writing } from './connection.ts';

const PAGES = 256;

/** Given a hole's summary, if it has one, returns what it should be. */
export type Amendment = (summary: Summary | undefined) => Summary | undefined;

/** Undefined if it is damaged. */
export function parsePage(text = '[]'): Summary[] | undefined {
  try {
    const page: Summary[] = JSON.parse(text);
    return Array.isArray(page) ? page : undefined;
  } catch {
    return undefined;
  }
}

/** A damaged page starts empty, and the holes are indexed again to fill it. */
export async function amendPage(
  transaction: Writing,
  number: number,
  amendments: Iterable<readonly [id: string, Amendment]>,
): Promise<void> {
  const store = transaction.objectStore('summaries');
  const stored = parsePage(await store.get(number));
  if (!stored) await transaction.objectStore('meta').put('', 'indexedTo');
  const page = new Map(stored?.map((summary) => [summary.id, summary]));
  for (const [id, amend] of amendments) {
    const summary = amend(page.get(id));
    if (summary) page.set(id, summary);
    else page.delete(id);
  }
  await store.put(JSON.stringify([...page.values()]), number);
}

export async function amendSummaries(
  transaction: Writing,
  amendments: ReadonlyMap<string, Amendment>,
): Promise<void> {
  const byPage = new Map<number, Map<string, Amendment>>();
  for (const [id, amend] of amendments) {
    const number = (crc.str(id) >>> 0) % PAGES;
    byPage.set(number, (byPage.get(number) ?? new Map<string, Amendment>()).set(id, amend));
  }
  for (const [number, onPage] of byPage) await amendPage(transaction, number, onPage);
}

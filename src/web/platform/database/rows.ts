// Reading and merging the rows of holes and rounds, within a transaction.
import type { Records } from '../../../play/formats/backup.ts';
import { FORMAT_VERSION, holeIn, roundIn } from '../../../play/formats/schema.ts';
import type { Hole } from '../../../play/hole.ts';
import { isSameRecord, mergeCopies, mergeHoles } from '../../../play/merge.ts';
import { mergeRounds, type Round, roundOf } from '../../../play/round.ts';
import { summarise } from '../../../play/summary.ts';
import { keysOf, type Written } from '../../../session/store/ports.ts';
import type { Writing } from './connection.ts';
import { type Amendment, amendSummaries } from './pages.ts';

const HOLES_AT_ONCE = 500;

/** Moves the row out of the way and into `damaged`, if it really is. */
export async function setAside(transaction: Writing, id: string): Promise<void> {
  const row = await transaction.objectStore('holes').get(id);
  if (row === undefined || holeIn(row)) return;
  await transaction.objectStore('damaged').add(row);
  await transaction.objectStore('holes').delete(id);
  await amendSummaries(transaction, new Map([[id, () => undefined]]));
}

export async function writeRounds(
  transaction: Writing,
  holes: readonly Hole[],
  listed: readonly Round[] = [],
): Promise<void> {
  const store = transaction.objectStore('rounds');
  const rounds = [...listed, ...holes.flatMap((hole) => roundOf(hole) ?? [])];
  await Promise.all(
    mergeCopies(rounds, mergeRounds).map(async (round) => {
      const stored = roundIn(await store.get(round.id));
      if (!stored || mergeRounds(stored, round) !== stored) await store.put(round);
    }),
  );
}

async function writeDamaged(transaction: Writing, records: readonly unknown[]): Promise<void> {
  if (records.length === 0) return;
  const store = transaction.objectStore('damaged');
  const known = new Set((await store.getAll()).map((record) => JSON.stringify(record)));
  for (const record of records) if (!known.has(JSON.stringify(record))) await store.add(record);
}

export async function writeRecords(transaction: Writing, records: Records): Promise<Written> {
  const store = transaction.objectStore('holes');
  const written = { added: 0, updated: 0, kept: 0, fuller: [] as Hole[] };
  const amendments = new Map<string, Amendment>();

  async function writeHole(hole: Hole): Promise<void> {
    const row = await store.get(hole.id);
    const stored = holeIn(row);
    if (row !== undefined && !stored) await transaction.objectStore('damaged').add(row);
    const merged = stored ? mergeHoles(stored, hole) : hole;
    const isKept = isSameRecord(merged, stored);
    written[isKept ? 'kept' : stored ? 'updated' : 'added']++;
    if (!isSameRecord(merged, hole)) written.fuller.push(merged);
    if (isKept) return;
    const summary = summarise(merged);
    if (!stored || row?.version === undefined || !isSameRecord(summary, summarise(stored)))
      amendments.set(hole.id, () => summary);
    await store.put({ version: FORMAT_VERSION, hole: merged, ...keysOf(merged) }, hole.id);
  }

  for (let first = 0; first < records.holes.length; first += HOLES_AT_ONCE)
    await Promise.all(records.holes.slice(first, first + HOLES_AT_ONCE).map(writeHole));
  await amendSummaries(transaction, amendments);
  await writeRounds(transaction, records.holes, records.rounds);
  await writeDamaged(transaction, records.damaged);
  return written;
}

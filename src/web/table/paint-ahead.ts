// Painting a card costs several times what the rest of a move's drawing does. So the pictures that
// play will come to need are painted beforehand, a few at a time.
import { DECK } from '../../game/cards.ts';
import { MAX_STOCK } from '../../game/position.ts';
import { rest } from '../platform/frames.ts';
import type { Layout } from './layout.ts';
import type { Pictures } from './pictures.ts';
import { placeChain, placeCountOn } from './placing.ts';
import type { Placed } from './stage.ts';
import type { Table } from './table.ts';

/** The milliseconds of work between two chances for input. */
const SLICE = 4;
/** Longer chains are rare. */
const LONGEST_CHAIN = 12;

const ready = new WeakSet<HTMLCanvasElement>();

function* cardsToCome(pictures: Pictures, layout: Layout): Generator<Placed> {
  const [inColumn, inWaste] = [layout.columnCard(0, 0), layout.wasteCard(0)];
  for (const card of DECK) {
    yield pictures.placeCard({ card, side: 'face', box: inColumn }, layout.style, inColumn);
    for (const side of ['face', 'left-strip'] as const)
      yield pictures.placeCard({ card, side, box: inWaste }, layout.style, inWaste);
  }
}

function* picturesToCome({ pictures, layout }: Table, chainLabel: string): Generator<Placed> {
  yield* cardsToCome(pictures, layout);
  for (let count = MAX_STOCK; count > 0; count--)
    yield placeCountOn(pictures, layout.stockCard, count);
  for (let chain = 1; chain <= LONGEST_CHAIN; chain++)
    for (const [, placed] of placeChain(pictures, layout, { chain, chainLabel })) yield placed;
  // Again, for the courts whose portraits have been fetched meanwhile.
  yield* cardsToCome(pictures, layout);
}

export async function paintAhead(
  table: Table,
  chainLabel: string,
  signal: AbortSignal,
): Promise<void> {
  let sliceStart = performance.now();
  for (const { picture } of picturesToCome(table, chainLabel)) {
    // A browser only notes what is painted on a canvas, until something needs its pixels.
    if (!ready.has(picture)) (await createImageBitmap(picture)).close();
    ready.add(picture);
    if (performance.now() - sliceStart < SLICE) continue;
    await rest();
    if (signal.aborted) return;
    sliceStart = performance.now();
  }
}

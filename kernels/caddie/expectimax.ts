// Expectimax over every tableau and every state of the stock, from the cleared tableau back.
//
// What it is worth to have just played a column's card is needed once, by the tableau one stride
// earlier. So each column keeps only a ring of `stride` arrays and one being written, not a table.
import { expectIndependentDraw } from './guide';
import { DRAWS_SHIFT } from './reach';
import {
  COLUMNS,
  exposedRank,
  goToLast,
  lastPlayedRank,
  played,
  RANKS,
  ranksFitting,
  stepBack,
  stride,
} from './tableaux';
import { AFTER_RANK, bestOf, expectDraw, fill, WORTH_BYTES } from './worth';

/** Strokes saved are counted down from the worst score. */
const WORST_SCORE = 35;

/** States are sorted by the stock's size. For each size, the first; then the number of states. */
export const FIRST_OF_SIZE = memory.data(4 * 20, 16);

/** For each column: where its ring starts, where it ends, the array to read, and the one to write. */
const RINGS = memory.data(16 * COLUMNS, 16);
const RING_END = 4;
const CURSOR = 8;
const SPARE = 12;
/** For each rank, a bit for each waste rank that it fits on. */
const FITS_ON = memory.data(4 * 16, 16);

function firstOfSize(size: i32): i32 {
  return load<i32>(size << 2, FIRST_OF_SIZE);
}

function cursor(column: i32): usize {
  return load<usize>(column << 4, RINGS + CURSOR);
}

function prepare(rings: usize, arrayBytes: i32): void {
  for (let column = 0, start = rings; column < COLUMNS; column++) {
    // An empty column plays no card, and needs no room.
    const arrays = stride(column + 1) > stride(column) ? stride(column) + 1 : 0;
    store<usize>(column << 4, start, RINGS);
    store<usize>(column << 4, start, RINGS + CURSOR);
    start += arrays * arrayBytes;
    store<usize>(column << 4, start, RINGS + RING_END);
    store<usize>(column << 4, start - arrayBytes, RINGS + SPARE);
  }
  for (let rank = 0; rank < 16; rank++) {
    let wastes = 0;
    for (let waste = 0; waste < RANKS; waste++)
      wastes |= ((ranksFitting(waste) >> rank) & 1) << waste;
    store<i32>(rank << 2, wastes, FITS_ON);
  }
}

function turnRings(arrayBytes: i32): void {
  for (let column = 0; column < COLUMNS; column++) {
    store<usize>(column << 4, cursor(column), RINGS + SPARE);
    const next = cursor(column) + arrayBytes;
    const wraps = next >= load<usize>(column << 4, RINGS + RING_END);
    store<usize>(column << 4, select(load<usize>(column << 4, RINGS), next, wraps), RINGS + CURSOR);
  }
}

/** Points AFTER_RANK at the best play on each waste rank, or at `drawing` where there is none. */
function gatherPlays(drawing: usize, arrayBytes: i32, states: i32): void {
  for (let waste = 0; waste < RANKS; waste++) store<usize>(waste << 2, drawing, AFTER_RANK);
  for (let column = 0; column < COLUMNS; column++) {
    const wastes = load<i32>(exposedRank(column) << 2, FITS_ON);
    for (let rest = wastes; rest != 0; rest &= rest - 1) {
      const waste = ctz(rest);
      const best = drawing + (waste + 1) * arrayBytes;
      const sofar = load<usize>(waste << 2, AFTER_RANK);
      if (sofar != drawing) bestOf(best, sofar, cursor(column), states);
      store<usize>(waste << 2, sofar == drawing ? cursor(column) : best, AFTER_RANK);
    }
  }
}

function fillCleared(drawing: usize, stockSize: i32): void {
  for (let size = 0; size <= stockSize; size++) {
    const first = firstOfSize(size);
    fill(
      drawing + first * WORTH_BYTES,
      firstOfSize(size + 1) - first,
      1,
      <f32>(WORST_SCORE + size),
    );
  }
}

/**
 * Writes to `results` what drawing is worth at each tableau: for the guide, a table for each size
 * of the stock, and otherwise one with the stock full.
 * `work` holds 14 arrays of `arrayBytes`, then the rings. Only reachable cells are meaningful.
 */
export function expectimax(
  stockSize: i32,
  reach: usize,
  work: usize,
  arrayBytes: i32,
  results: usize,
  isGuide: bool,
): void {
  const kept = isGuide ? stockSize + 1 : 1;
  const drawing = work;
  const firstKept = firstOfSize(stockSize + 1) - kept;
  const cleared = stride(COLUMNS) - 1;
  prepare(work + (RANKS + 1) * arrayBytes, arrayBytes);
  goToLast();

  for (let tableau = cleared, left = 0; tableau >= 0; tableau--, left += stepBack()) {
    const fullest = stockSize - (load<i32>(reach + (tableau << 2)) >> DRAWS_SHIFT);
    if (fullest >= 0) {
      const states = firstOfSize(fullest + 1);
      gatherPlays(drawing, arrayBytes, states);
      if (tableau == cleared) {
        fillCleared(drawing, fullest);
      } else {
        fill(drawing, 1, 0, <f32>(WORST_SCORE - left));
        if (isGuide) expectIndependentDraw(drawing, states);
        else expectDraw(drawing, drawing, 1, states);
      }
      for (let column = 0; column < COLUMNS; column++) {
        if (played(column) == 0) continue;
        const playingOn = load<usize>(lastPlayedRank(column) << 2, AFTER_RANK);
        bestOf(load<usize>(column << 4, RINGS + SPARE), drawing, playingOn, states);
      }
      for (let state = firstKept; state < states; state++) {
        const cell = (state - firstKept) * (cleared + 1) + tableau;
        store<u64>(results + cell * WORTH_BYTES, load<u64>(drawing + state * WORTH_BYTES));
      }
    }
    turnRings(arrayBytes);
  }
}

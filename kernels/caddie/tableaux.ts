// The position's columns, and a walk through their tableaux. A tableau's index is the cards
// played from each column, in mixed radix, as in src/solver/grid.ts.

export const COLUMNS = 7;
export const RANKS = 13;
export const COLUMN_BYTES = 8;

// Written by src/caddie/kernel.ts.
/** For each column: ranks in playing order, then one that fits nothing. */
export const CARDS = memory.data(COLUMN_BYTES * COLUMNS, 16);
export const HEIGHTS = memory.data(4 * COLUMNS, 16);
/** What a card of each column adds to the index; then the number of tableaux. */
export const STRIDES = memory.data(4 * 8, 16);
/** For each waste rank, a bit for each rank that fits on it. */
export const FITS = memory.data(4 * 16, 16);

const PLAYED = memory.data(4 * COLUMNS, 16);

export function stride(column: i32): i32 {
  return load<i32>(column << 2, STRIDES);
}

export function ranksFitting(waste: i32): i32 {
  return load<i32>(waste << 2, FITS);
}

export function played(column: i32): i32 {
  return load<i32>(column << 2, PLAYED);
}

export function exposedRank(column: i32): i32 {
  return load<u8>(column * COLUMN_BYTES + played(column), CARDS);
}

export function lastPlayedRank(column: i32): i32 {
  return load<u8>(column * COLUMN_BYTES + played(column) - 1, CARDS);
}

export function goToFirst(): void {
  memory.fill(PLAYED, 0, 4 * COLUMNS);
}

export function goToLast(): void {
  memory.copy(PLAYED, HEIGHTS, 4 * COLUMNS);
}

export function stepForward(): void {
  for (let column = 0; column < COLUMNS; column++) {
    const carries = played(column) == load<i32>(column << 2, HEIGHTS);
    store<i32>(column << 2, carries ? 0 : played(column) + 1, PLAYED);
    if (!carries) return;
  }
}

/** Returns how many more cards are in the columns than before. */
export function stepBack(): i32 {
  let returned = 1;
  for (let column = 0; column < COLUMNS; column++) {
    if (played(column) > 0) {
      store<i32>(column << 2, played(column) - 1, PLAYED);
      break;
    }
    const height = load<i32>(column << 2, HEIGHTS);
    store<i32>(column << 2, height, PLAYED);
    returned -= height;
  }
  return returned;
}

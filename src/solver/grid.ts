import { rankOf } from '../game/cards.ts';
import type { FaceUp } from '../game/position.ts';

/**
 * Every tableau that can follow from a position, as one flat index: the cards played from each
 * column, in mixed radix. Index 0 is the position itself and the last has the columns clear.
 */
export interface Grid {
  /** Each column's ranks in playing order. */
  readonly ranks: readonly (readonly number[])[];
  /** What playing a card of each column adds to the index. */
  readonly strides: readonly number[];
  readonly size: number;
}

export function gridOf({ columns }: FaceUp): Grid {
  const ranks = columns.map((column) => column.map(rankOf).toReversed());
  let size = 1;
  const strides = ranks.map(({ length }) => (size *= length + 1) / (length + 1));
  return { ranks, strides, size };
}

export function playedFrom({ ranks, strides }: Grid, tableau: number, column: number): number {
  return ((tableau / strides[column]!) | 0) % (ranks[column]!.length + 1);
}

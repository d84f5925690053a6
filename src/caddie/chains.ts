import { RANK_COUNT } from '../game/cards.ts';
import { COLUMN_COUNT } from '../game/position.ts';
import { EMPTY_WASTE, ranksAfter, type Rules } from '../game/rules.ts';
import { NO_CARD } from '../solver/generated/layout.ts';
import { type Grid, playedFrom } from '../solver/grid.ts';
import { COLUMN_BYTES } from './generated/layout.ts';

/** Stands in where fewer than two ranks fit. No column ever shows it. */
const NO_RANK = NO_CARD + 1;
const ALL_COLUMNS = (1 << COLUMN_COUNT) - 1;

/** Lists the tableaux at which a chain could stop. It allocates nothing, as it runs very often. */
export class ChainFinder {
  /** The tableaux found by the last `find`. */
  readonly ends: Int32Array;
  readonly #grid: Grid;
  /** For each waste rank, the two ranks that fit on it. */
  readonly #fitting = new Uint8Array(2 * EMPTY_WASTE).fill(NO_RANK);
  /** For each column: its ranks in playing order, then NO_CARD. */
  readonly #cards = new Uint8Array(COLUMN_COUNT * COLUMN_BYTES).fill(NO_CARD);
  /** For each column, the place of its exposed card in `#cards`. */
  readonly #exposed = new Int32Array(COLUMN_COUNT);
  /** For each rank, a bit for each column that shows it. */
  readonly #showing = new Int32Array(NO_RANK + 1);
  /** For each tableau, the search that last came by, above a bit for each column it came by. */
  readonly #visits: Int32Array;
  #search = 0;
  #start = 0;
  #count = 0;
  #most = Infinity;

  constructor(grid: Grid, rules: Rules) {
    this.#grid = grid;
    this.#visits = new Int32Array(grid.size);
    this.ends = new Int32Array(grid.size);
    grid.ranks.forEach((ranks, column) => this.#cards.set(ranks, column * COLUMN_BYTES));
    for (let waste = 0; waste < EMPTY_WASTE; waste++)
      this.#fitting.set(ranksAfter(waste, rules), 2 * waste);
  }

  startAt(tableau: number): void {
    this.#start = tableau;
    this.#showing.fill(0);
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const place = (this.#exposed[column] =
        column * COLUMN_BYTES + playedFrom(this.#grid, tableau, column));
      this.#showing[this.#cards[place]!]! |= 1 << column;
    }
  }

  cardsPlayed(tableau: number): number {
    return this.#grid.ranks.reduce(
      (sum, _, column) => sum + playedFrom(this.#grid, tableau, column),
      0,
    );
  }

  /** The columns to play to reach `end`, which `find` has found on a waste card of this rank. */
  chainTo(wasteRank: number, end: number): number[] {
    const grid = this.#grid;
    const tried = new Set<number>();
    const onward = (tableau: number, rank: number): number[] | undefined => {
      if (tableau === end) return [];
      if (tried.has(tableau * RANK_COUNT + rank)) return undefined;
      tried.add(tableau * RANK_COUNT + rank);
      for (const [column, ranks] of grid.ranks.entries()) {
        const played = playedFrom(grid, tableau, column);
        const fits =
          ranks[played] === this.#fitting[2 * rank] ||
          ranks[played] === this.#fitting[2 * rank + 1];
        const rest =
          fits &&
          played < playedFrom(grid, end, column) &&
          onward(tableau + grid.strides[column]!, ranks[played]!);
        if (rest) return [column, ...rest];
      }
      return undefined;
    };
    return onward(this.#start, wasteRank)!;
  }

  /**
   * Counts the ends of chains of one card or more on a waste card of this rank. It stops looking
   * further once it has `most`.
   */
  find(wasteRank: number, most = Infinity): number {
    this.#most = most;
    this.#search += 1 << COLUMN_COUNT;
    this.#count = 0;
    const columns =
      wasteRank === EMPTY_WASTE
        ? ALL_COLUMNS & ~this.#showing[NO_CARD]!
        : this.#playable(wasteRank);
    if (columns !== 0) this.#extend(this.#start, columns);
    return this.#count;
  }

  #playable(wasteRank: number): number {
    return (
      this.#showing[this.#fitting[2 * wasteRank]!]! |
      this.#showing[this.#fitting[2 * wasteRank + 1]!]!
    );
  }

  #extend(tableau: number, columns: number): void {
    const visits = this.#visits;
    const showing = this.#showing;
    for (let rest = columns; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      const column = 31 - Math.clz32(bit);
      const next = tableau + this.#grid.strides[column]!;
      if (visits[next]! < this.#search) {
        visits[next] = this.#search;
        this.ends[this.#count++] = next;
      } else if (visits[next]! & bit) continue;
      visits[next]! |= bit;

      const rank = this.#cards[this.#exposed[column]!]!;
      const beneath = this.#cards[++this.#exposed[column]!]!;
      showing[rank]! ^= bit;
      showing[beneath]! ^= bit;
      const onward = this.#playable(rank);
      if (onward !== 0 && this.#count < this.#most) this.#extend(next, onward);
      showing[beneath]! ^= bit;
      showing[rank]! ^= bit;
      this.#exposed[column]!--;
    }
  }
}

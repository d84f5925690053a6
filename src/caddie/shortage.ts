import { countRanks } from '../game/cards.ts';
import type { View } from '../game/position.ts';
import { ranksBefore, RULES } from '../game/rules.ts';
import { sum } from '../game/sum.ts';
import { type Grid, playedFrom } from '../solver/grid.ts';
import { competingRanks } from '../solver/rank-sets.ts';

/** Column cards of some ranks, and the cards left that they could be played on. */
export interface Shortage {
  readonly ranks: readonly number[];
  readonly supporters: readonly number[];
  readonly needed: number;
  readonly available: number;
}

const setsByRules = new Map(
  RULES.map((rules) => [
    rules,
    competingRanks(rules).map((ranks) => ({
      ranks,
      supporters: [...new Set(ranks.flatMap((rank) => ranksBefore(rank, rules)))],
    })),
  ]),
);

/** The sets of ranks with at most `spare` cards to spare, simplest first. */
export function shortages({ rules, columns, waste, unseen }: View, spare: number): Shortage[] {
  const inColumns = countRanks(columns.flat());
  const inPlay = countRanks([...columns.flat(), ...unseen, ...waste.slice(-1)]);
  const freeStart = waste.length === 0 ? 1 : 0;
  return setsByRules.get(rules)!.flatMap(({ ranks, supporters }) => {
    const needed = sum(ranks.map((rank) => inColumns[rank]!));
    const available = sum(supporters.map((rank) => inPlay[rank]!));
    const isTight = needed > 0 && available + freeStart - needed <= spare;
    return isTight ? [{ ranks, supporters, needed, available }] : [];
  });
}

/** Returns whether counting alone shows that drawing at a tableau gives up the win. */
export function shortAfterDraw({ rules, unseen }: View, grid: Grid): (tableau: number) => boolean {
  const inStock = countRanks(unseen);
  const slacks = setsByRules
    .get(rules)!
    .map(({ ranks, supporters }) => {
      const slackOf = (rank: number) =>
        Number(supporters.includes(rank)) - Number(ranks.includes(rank));
      // For each column, by the cards played from it.
      const inColumns = grid.ranks.map((column) =>
        [...column, 0].map((_, played) => sum(column.slice(played).map(slackOf))),
      );
      return { base: sum(supporters.map((rank) => inStock[rank]!)), inColumns };
    })
    .filter(
      ({ base, inColumns }) => base + sum(inColumns.map((column) => Math.min(...column))) < 0,
    );
  const known = new Int8Array(grid.size);
  return (tableau) => {
    if (known[tableau] === 0) {
      const played = grid.ranks.map((_, column) => playedFrom(grid, tableau, column));
      const isShort = slacks.some(
        ({ base, inColumns }) =>
          played.reduce((slack, count, column) => slack + inColumns[column]![count]!, base) < 0,
      );
      known[tableau] = isShort ? -1 : 1;
    }
    return known[tableau]! < 0;
  };
}

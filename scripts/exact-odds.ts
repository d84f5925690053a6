// The exact chance of clearing, or expected score, by expectimax over every tableau and every mix
// of ranks left in the stock. It shares no search with the caddie. An opening takes a few minutes
// and up to 6 GB.
//
//   npx tsx scripts/exact-odds.ts 201 240 > bench/opening-chances.csv
import { fileURLToPath } from 'node:url';
import type { Goal } from '../src/caddie/odds.ts';
import { countRanks } from '../src/game/cards.ts';
import { scoreFor, type View, wasteRank } from '../src/game/position.ts';
import { rankFits } from '../src/game/rules.ts';
import { sum } from '../src/game/sum.ts';
import { deal, viewOf } from '../src/index.ts';
import { gridOf, playedFrom } from '../src/solver/grid.ts';

/** A state of the stock is the count of each rank, in mixed radix. A draw lowers it. */
function stockStates(counts: readonly number[]) {
  let states = 1;
  const strides = counts.map((count) => (states *= count + 1) / (count + 1));
  const ranks = [...counts.keys()].filter((rank) => counts[rank]! > 0);
  const left = ranks.map((rank) =>
    Uint8Array.from(
      { length: states },
      (_, state) => Math.floor(state / strides[rank]!) % (counts[rank]! + 1),
    ),
  );
  const sizes = Uint8Array.from({ length: states }, (_, state) =>
    sum(left.map((count) => count[state]!)),
  );
  return { states, ranks, steps: ranks.map((rank) => strides[rank]!), left, sizes };
}

export function exactOdds(view: View, goal: Goal): number {
  const grid = gridOf(view);
  const { states, ranks, steps, left, sizes } = stockStates(countRanks(view.unseen));
  const payoff = (score: number) => (goal === 'win' ? Number(score <= 0) : -score);
  /** For each column, by tableau: what having just played its card is worth, in each state. */
  const arrived = grid.ranks.map(() => new Map<number, Float32Array>());
  const drawing = new Float32Array(states);

  for (let tableau = grid.size - 1; ; tableau--) {
    const played = grid.ranks.map((_, column) => playedFrom(grid, tableau, column));
    const cards = sum(grid.ranks.map(({ length }, column) => length - played[column]!));
    const plays = grid.ranks.flatMap((column, index) => {
      const next = tableau + grid.strides[index]!;
      const [rank, worths] = [column[played[index]!], arrived[index]!.get(next)];
      if (rank === undefined) return [];
      arrived[index]!.delete(next);
      return [{ rank, worths: worths! }];
    });
    const playsOn = (top: number) =>
      plays.filter(({ rank }) => rankFits(rank, top, view.rules)).map(({ worths }) => worths);
    const afterDraw = ranks.map(playsOn);

    for (let state = 0; state < states; state++) {
      const size = sizes[state]!;
      let total = 0;
      for (let digit = 0; digit < ranks.length; digit++) {
        const count = left[digit]![state]!;
        if (count === 0) continue;
        const next = state - steps[digit]!;
        let best = drawing[next]!;
        for (const worths of afterDraw[digit]!) if (worths[next]! > best) best = worths[next]!;
        total += count * best;
      }
      drawing[state] = cards === 0 || size === 0 ? payoff(scoreFor(cards, size)) : total / size;
    }

    const worthsOn = (top: number) => {
      const best = drawing.slice();
      for (const worths of playsOn(top))
        for (let state = 0; state < states; state++)
          if (worths[state]! > best[state]!) best[state] = worths[state]!;
      return best;
    };
    if (tableau === 0) return (goal === 'win' ? 1 : -1) * worthsOn(wasteRank(view))[states - 1]!;
    played.forEach(
      (count, column) =>
        count > 0 && arrived[column]!.set(tableau, worthsOn(grid.ranks[column]![count - 1]!)),
    );
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [first = 1, last = first] = process.argv.slice(2).map(Number);
  console.log('deal,rules,moves,chance');
  for (let number = first; number <= last; number++)
    console.log(`${number},classic,,${exactOdds(viewOf(deal(number)), 'win').toFixed(4)}`);
}

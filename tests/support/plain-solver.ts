// The plain solver that the tuned one is checked against. It tries every move, with no bound and
// no folded draws, and skips only a state already reached with as few draws.
import { rankOf } from '../../src/game/cards.ts';
import { cardsLeft, type Position, scoreFor, wasteRank } from '../../src/game/position.ts';
import { rankFits } from '../../src/game/rules.ts';

export function plainBestScore(position: Position, goodEnough = -Infinity): number {
  const columns = position.columns.map((column) => column.map(rankOf));
  const stock = position.stock.map(rankOf);
  const strides = columns.map((_, index) => 6 ** index);
  const fewestDraws = new Uint8Array(6 ** columns.length * 13).fill(stock.length + 1);
  let best = Infinity;

  function visit(tableau: number, left: number, waste: number, drawn: number): void {
    best = Math.min(best, scoreFor(left, stock.length - drawn));
    if (left === 0 || best <= goodEnough) return;
    columns.forEach((column, index) => {
      const rank = column.at(-1);
      if (rank === undefined || !rankFits(rank, waste, position.rules)) return;
      const next = tableau + strides[index]!;
      if (fewestDraws[next * 13 + rank]! <= drawn) return;
      fewestDraws[next * 13 + rank] = drawn;
      column.pop();
      visit(next, left - 1, rank, drawn);
      column.push(rank);
    });
    if (drawn < stock.length) visit(tableau, left, stock[drawn]!, drawn + 1);
  }

  visit(0, cardsLeft(position), wasteRank(position), 0);
  return best;
}

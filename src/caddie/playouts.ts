// Plays a hole out many times from the view, over shuffles of the unseen cards.
import { type Card, rankOf } from '../game/cards.ts';
import { parseLine, playChain } from '../game/line.ts';
import { columnOf, DRAW, type View } from '../game/position.ts';
import { linearCongruential, shuffled } from '../game/shuffle.ts';
import { sum } from '../game/sum.ts';
import { ChainFinder } from './chains.ts';
import { guideFor } from './evaluate.ts';
import { attemptsAt, ORDINARY } from './model.ts';
import type { Goal } from './odds.ts';

const SHUFFLES = 500;
/** It bounds the work on boards that have very many chains. */
const MOST_ENDS = 300;
/** When playing to win, certainty outweighs this many strokes. */
const WORTH_OF_A_WIN = 20;

/** Plays a chain, draws, and plays on. It returns how many cards each column has at the end. */
type Playout = (chain: string, stock: readonly Card[]) => number[];

/** Valid until the caddie is next used. */
export function guidedPlay(view: View, goal: Goal): Playout {
  const { grid, strides, guide } = guideFor(view);
  const finder = new ChainFinder(grid, view.rules);
  const winWeight = goal === 'win' ? WORTH_OF_A_WIN : 0;

  function worth(tableau: number, size: number): number {
    const cell = (size * guide.tableaux + tableau) * 2;
    return guide.worths[cell]! * winWeight + guide.worths[cell + 1]!;
  }

  return (chain, stock) => {
    let tableau = sum(parseLine(chain).map((move) => strides[columnOf(move)]!));
    stock.forEach((card, drawn) => {
      const size = stock.length - drawn - 1;
      finder.startAt(tableau);
      for (const end of finder.ends.subarray(0, finder.find(rankOf(card), MOST_ENDS)))
        if (worth(end, size) > worth(tableau, size)) tableau = end;
    });
    return view.columns.map(
      ({ length }, column) => length - (Math.floor(tableau / strides[column]!) % (length + 1)),
    );
  };
}

export function ordinaryPlay(view: View): Playout {
  let seed = 0;
  return (chain, [drawn, ...stock]) => {
    const start = { ...playChain(view, chain), waste: [drawn!], stock };
    const heights = start.columns.map(({ length }) => length);
    attemptsAt(start, ORDINARY, ++seed)((move) => move !== DRAW && heights[columnOf(move)]!--);
    return heights;
  };
}

/** How often each card is still in the columns at the end. Every call uses the same shuffles. */
export function strandingChances(view: View, chain: string, playOut: Playout): Map<Card, number> {
  const pick = linearCongruential(1);
  const unseen = view.unseen.toSorted();
  const ends = Array.from({ length: SHUFFLES }, () => playOut(chain, shuffled(unseen, pick)));
  return new Map(
    view.columns.flatMap((cards, column) =>
      cards.map((card, depth) => {
        const stranded = ends.filter((heights) => heights[column]! > depth);
        return [card, stranded.length / SHUFFLES] as const;
      }),
    ),
  );
}

// What is true of a puzzle and its solution. The puzzles are made, and tested, with these.
import type { Habit } from '../src/caddie/habits.ts';
import { wholeChains } from '../src/caddie/players.ts';
import { shortages } from '../src/caddie/shortage.ts';
import { rankOf } from '../src/game/cards.ts';
import { applyLine, longestChain, parseLine, positionsAlong } from '../src/game/line.ts';
import {
  applyMove,
  cardMoved,
  cardsLeft,
  columnOf,
  DRAW,
  legalMoves,
  legalPlays,
  type Move,
  type Position,
  viewOf,
  wasteRank,
} from '../src/game/position.ts';
import { isWinnable } from '../src/solver/solve.ts';

/** Whether it can be cleared by a player who never draws while a card fits. */
export function clearsWithoutHolding(position: Position, seen = new Set<string>()): boolean {
  const key = `${position.columns.map(({ length }) => length).join('')} ${wasteRank(position)} ${position.stock.length}`;
  if (cardsLeft(position) === 0) return true;
  if (seen.has(key)) return false;
  seen.add(key);
  const plays = legalPlays(position);
  return (plays.length > 0 ? plays : legalMoves(position)).some((move) =>
    clearsWithoutHolding(applyMove(position, move), seen),
  );
}

/** Whether always taking the longest chain clears it, with its ties broken in any way. */
export function longestChainClears(position: Position): boolean {
  const chains = wholeChains(viewOf(position)).map(({ chain }) => chain);
  const most = Math.max(...chains.map(({ length }) => length));
  return chains
    .filter(({ length }) => length === most)
    .map((chain) => applyLine(position, chain))
    .some(
      (after) =>
        cardsLeft(after) === 0 ||
        (after.stock.length > 0 && longestChainClears(applyMove(after, DRAW))),
    );
}

/** A point in the solution where another play fits, and loses. */
interface Trap {
  readonly at: Position;
  readonly right: Move;
  readonly wrong: Move;
  /** The rest of the solution. */
  readonly rest: string;
}

export function trapsIn(start: Position, solution: string): Trap[] {
  const positions = positionsAlong(start, solution);
  return parseLine(solution).flatMap((right, index) => {
    const at = positions[index]!;
    return legalPlays(at)
      .filter((wrong) => !isWinnable(applyMove(at, wrong)))
      .map((wrong) => ({ at, right, wrong, rest: solution.slice(index) }));
  });
}

const heightOf = ({ columns }: Position, move: Move) => columns[columnOf(move)]!.length;

function digs({ at, right, wrong }: Trap): boolean {
  const isSameRank = rankOf(cardMoved(at, right)!) === rankOf(cardMoved(at, wrong)!);
  return isSameRank && heightOf(at, right) > heightOf(at, wrong);
}

/** Both plays end their chains, and only the right one leaves a card for the next draw. */
function readiesDraw({ at, right, wrong, rest }: Trap): boolean {
  const fitsAfter = (move: Move) => legalPlays(applyLine(at, move + DRAW)).length > 0;
  return rest[1] === DRAW && fitsAfter(right) && !fitsAfter(wrong);
}

export function hasTheme(start: Position, solution: string, theme: Habit): boolean {
  const traps = trapsIn(start, solution).filter(({ right }) => right !== DRAW);
  const tests = {
    chain: () => longestChain(solution) >= Math.min(8, 0.6 * cardsLeft(start)) && traps.length > 0,
    dig: () => traps.some(digs),
    draws: () => traps.some(readiesDraw),
    ends: () =>
      start.rules !== 'wrap' &&
      traps.some(
        ({ at, right, wrong }) =>
          /^[AK]/.test(cardMoved(at, right)!) && !/^[AK]/.test(cardMoved(at, wrong)!),
      ),
    neighbours: () =>
      traps.some(({ at, wrong }) =>
        shortages(viewOf(applyMove(at, wrong)), -1).some(({ ranks }) => ranks.length === 1),
      ),
    hold: () => !clearsWithoutHolding(start),
  };
  return tests[theme]();
}

// Players that see only the view. Each picks a chain; a draw follows it.
import { applyLine } from '../game/line.ts';
import {
  columnOf,
  DRAW,
  isLegal,
  legalPlays,
  outcomeOf,
  playColumn,
  type Position,
  type View,
  viewOf,
} from '../game/position.ts';
import { sum } from '../game/sum.ts';
import { advise } from './advise.ts';
import type { Goal } from './odds.ts';

export type Player = (view: View) => string;

export function caddiePlayer(goal: Goal): Player {
  return (view) => advise(view, goal).chain;
}

/** Of equally long chains, it takes the leftmost. */
export const longestChainPlayer: Player = (view) =>
  legalPlays(view)
    .map((move) => move + longestChainPlayer(playColumn(view, columnOf(move))))
    .reduce((longest, chain) => (chain.length > longest.length ? chain : longest), '');

/** Every chain that goes on until nothing fits. */
export function wholeChains(view: View): { chain: string; after: View }[] {
  const longer = legalPlays(view).flatMap((move) =>
    wholeChains(playColumn(view, columnOf(move))).map(({ chain, after }) => ({
      chain: move + chain,
      after,
    })),
  );
  return longer.length > 0 ? longer : [{ chain: '', after: view }];
}

const unevenness = ({ columns }: View) => sum(columns.map(({ length }) => length * length));

/** Of the longest chains, it takes the one that digs into the tallest columns. */
export const diggingPlayer: Player = (view) =>
  wholeChains(view).toSorted(
    (a, b) => b.chain.length - a.chain.length || unevenness(a.after) - unevenness(b.after),
  )[0]!.chain;

/** One turn: the player's chain, if anything fits, and the draw after it. */
export function playTurn(position: Position, player: Player): string {
  const chain = legalPlays(position).length > 0 ? player(viewOf(position)) : '';
  return isLegal(applyLine(position, chain), DRAW) ? chain + DRAW : chain;
}

/** The line that `player` plays from `start` to the end of the hole, or until `isSettled`. */
export function playOut(
  start: Position,
  player: Player,
  isSettled: (position: Position) => boolean = () => false,
): string {
  let line = '';
  for (let position = start; outcomeOf(position) === 'playing' && !isSettled(position);) {
    const turn = playTurn(position, player);
    position = applyLine(position, turn);
    line += turn;
  }
  return line;
}

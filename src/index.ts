// The library's public surface. Everything here is kept for good; see docs/library.md.
import { rate } from './caddie/par.ts';
import * as board from './game/board/format.ts';
import { dealCards, parseDealNumber } from './game/deal.ts';
import * as line from './game/line.ts';
import * as game from './game/position.ts';
import type { Move, Outcome, Position, View } from './game/position.ts';
import { checkRuleSet, type RuleSet } from './game/rules.ts';
import { checkPosition } from './game/validate.ts';

export type { Verdict } from './caddie/account.ts';
export { type Advice, advise, type MoveOdds } from './caddie/advise.ts';
export type { Grade } from './caddie/grade.ts';
export type { Goal } from './caddie/odds.ts';
export type { ReviewedMove } from './caddie/report.ts';
export { type Review, review } from './caddie/review.ts';
export { parseBoard, parseView } from './game/board/parse.ts';
export type { Card } from './game/cards.ts';
export { type ErrorCode, GolfError } from './game/errors.ts';
export { parseLine } from './game/line.ts';
export type { Move, Outcome, Position, View } from './game/position.ts';
export { type Opening, OPENINGS, RULES, type Rules, type RuleSet } from './game/rules.ts';
export { type Hindsight, type Hint, hint } from './solver/hint.ts';
export { isWinnable, type Solution, solve } from './solver/solve.ts';

/**
 * The opening position of a deal, from 1 to 99999999999999999999. Pass a large number as a string
 * or a bigint. The default rule set is classic with a dealt opening.
 */
export function deal(number: number | bigint | string, ruleSet: Partial<RuleSet> = {}): Position {
  return dealCards(parseDealNumber(number), checkRuleSet(ruleSet));
}

/** The position after one move, or after a line such as `'3d2d64'`. The original is unchanged. */
export function play(position: Position, moves: string): Position {
  return line.applyLine(checkPosition(position), moves);
}

/** The columns that can be played, left to right, then `'d'` if a draw is allowed. */
export function legalMoves(position: Position): Move[] {
  return game.legalMoves(checkPosition(position));
}

/** Whether the hole is still in play, cleared, or stuck with no move left. */
export function outcome(position: Position): Outcome {
  return game.outcomeOf(checkPosition(position));
}

/** Cards left in the columns; once they are clear, minus one for each card left in the stock. */
export function score(position: Position): number {
  return game.scoreOf(checkPosition(position));
}

/** What a model of an ordinary player, who cannot see the stock, typically scores from here. */
export function par(position: Position): number {
  return rate(checkPosition(position)).par;
}

/** The position as the player sees it, without the stock's order. */
export function viewOf(position: Position): View {
  return game.viewOf(checkPosition(position));
}

/** The board in the plain form, which `parseBoard` and black-hole-solver read. */
export function formatBoard(position: Position): string {
  return board.formatBoard(checkPosition(position));
}

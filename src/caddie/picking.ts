// Looking through the deals for one that is winnable, easy, medium or hard.
import { dealCards, MAX_DEAL_NUMBER } from '../game/deal.ts';
import type { Position } from '../game/position.ts';
import type { RuleSet } from '../game/rules.ts';
import { isWinnable } from '../solver/solve.ts';
import { type DealChoice, hasGrade } from './difficulty.ts';
import { attemptsAt } from './model.ts';

/** How many deals one search of the page's looks at, so that a hint never waits long behind it. */
const SEARCH_LENGTH = 2000n;

/** Every choice can be cleared. */
function fitsChoice(start: Position, choice: DealChoice): boolean {
  return (choice === 'winnable' || hasGrade(start, choice)) && isWinnable(start);
}

/** Every deal of this choice, in order. */
export function* dealsFrom(first: bigint, ruleSet: RuleSet, choice: DealChoice): Generator<string> {
  for (let number = first; number <= MAX_DEAL_NUMBER; number++)
    if (fitsChoice(dealCards(number, ruleSet), choice)) yield String(number);
}

/**
 * Some deal of this choice soon after `first`, if there is one. It is many times quicker than
 * `dealsFrom`, as one attempt that fails rules a deal out of the rare grades.
 */
export function pickDeal(first: bigint, ruleSet: RuleSet, choice: DealChoice): string | undefined {
  const isRare = choice === 'easy' || choice === 'medium';
  for (let number = first; number < first + SEARCH_LENGTH; number++) {
    const start = dealCards(number, ruleSet);
    if ((!isRare || attemptsAt(start)() <= 0) && fitsChoice(start, choice)) return String(number);
  }
  return undefined;
}

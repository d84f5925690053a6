// The Tour's holes. Each is a numbered deal, with its columns and its stock cut short.
import { formatBoardCode } from '../game/board/code.ts';
import { dealCards } from '../game/deal.ts';
import { checkOpening, checkRules, type RuleSet } from '../game/rules.ts';
import { COURSE_HOLES } from './data/course-holes.ts';
import type { Setup } from './hole.ts';

export const COURSE_COUNT = 12;

export interface Design extends RuleSet {
  /** A digit for each column. */
  readonly heights: string;
  readonly stock: number;
}

export function layOutHole(number: number, { heights, stock, rules, opening }: Design): Setup {
  const dealt = dealCards(BigInt(number), { rules, opening });
  const deal = formatBoardCode({
    ...dealt,
    columns: dealt.columns.map((cards, column) => cards.slice(0, Number(heights[column]))),
    stock: dealt.stock.slice(0, stock),
  });
  return { deal, mode: 'strokes', rules, opening };
}

/** `course` runs from 1, and `index` from 0. */
export function designOf(course: number, index: number): Design & { readonly number: number } {
  const [number, heights, stock, rules, opening] = COURSE_HOLES[course - 1]![index]!.split(' ');
  return {
    number: Number(number),
    heights: heights!,
    stock: Number(stock),
    rules: checkRules(rules),
    opening: checkOpening(opening),
  };
}

export function courseHole(course: number, index: number): Setup {
  const design = designOf(course, index);
  return layOutHole(design.number, design);
}

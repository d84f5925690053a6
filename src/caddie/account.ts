// What a review comes to. The verdict, the turning points, the graph and the statistics are all
// made here from the graded moves, so that they cannot disagree.
import type { Outcome } from '../game/position.ts';
import { sum } from '../game/sum.ts';
import { isError, THRESHOLDS } from './grade.ts';
import type { Report, ReviewedMove } from './report.ts';

export type Verdict = 'cleared' | 'unwinnable' | 'luck' | 'choices' | 'playing';

const TURNING_POINTS = 3;

export interface Account {
  readonly verdict: Verdict;
  /** The indexes of the moves that were graded as errors. */
  readonly errors: readonly number[];
  /** What those cost, each by the measure that it was graded on. */
  readonly chanceLost: number;
  readonly strokesLost: number;
  /** The gravest of them, in the order that they were made. */
  readonly turningPoints: readonly number[];
}

/** By the measure that the move was graded on. */
export function lossIn({ gradedBy, chanceLost, strokesLost }: ReviewedMove): number {
  return gradedBy === 'win' ? chanceLost : strokesLost;
}

export function errorsIn({ moves }: Report): number[] {
  return [...moves.keys()].filter((index) => isError(moves[index]!.grade));
}

/** Losing chances matters more than losing strokes once the win has gone. */
function gravity(move: ReviewedMove): number {
  return Number(move.chanceLost > 0) * 100 + lossIn(move) / THRESHOLDS[move.gradedBy].blunder;
}

export function accountOf(report: Report, outcome: Outcome, isWinnable: boolean): Account {
  const errors = errorsIn(report);
  const graded = errors.map((index) => report.moves[index]!);
  const lostBy = (goal: string) => sum(graded.filter((move) => move.gradedBy === goal).map(lossIn));
  const isToBlame = sum(graded.map((move) => move.chanceLost)) > Math.max(0, -report.luck);
  const whyLost = !isWinnable ? 'unwinnable' : isToBlame ? 'choices' : 'luck';
  return {
    verdict: outcome === 'stuck' ? whyLost : outcome,
    errors,
    chanceLost: lostBy('win'),
    strokesLost: lostBy('strokes'),
    turningPoints: errors
      .toSorted((a, b) => gravity(report.moves[b]!) - gravity(report.moves[a]!))
      .slice(0, TURNING_POINTS)
      .toSorted((a, b) => a - b),
  };
}

/**
 * How the hole stood at its start and after each move, by the measure of the next grade. Higher is
 * better: the chance of clearing, or else minus the expected score.
 */
export function outlookOf({ goal, openingChance, openingScore, moves }: Report) {
  return [{ chance: openingChance, expectedScore: openingScore }, ...moves].map(
    ({ chance, expectedScore }) =>
      goal === 'win' && chance > 0
        ? ({ by: 'win', value: chance } as const)
        : ({ by: 'strokes', value: -expectedScore } as const),
  );
}

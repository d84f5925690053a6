// Turns the caddie's assessments of a played hole into grades, luck and skill. It does no search,
// so a page can rebuild it as each assessment arrives, or for the other goal.
import type { Card } from '../game/cards.ts';
import { parseLine, positionsAlong } from '../game/line.ts';
import {
  DRAW,
  type Move,
  outcomeOf,
  type Position,
  scoreOf,
  type View,
  viewOf,
} from '../game/position.ts';
import { sum } from '../game/sum.ts';
import { type Grade, gradeOf, lossOf } from './grade.ts';
import { type Assessment, bestOption, type Goal, oddsOf } from './odds.ts';

export interface ReviewedMove {
  readonly move: Move;
  /** The card played or turned. */
  readonly card: Card;
  readonly grade: Grade;
  /** `strokes` if that was the goal, or a win was out of reach. */
  readonly gradedBy: Goal;
  /** The caddie's move here. */
  readonly best: Move;
  /** Whether it was the only legal move. */
  readonly forced: boolean;
  /** The chance of clearing after the move, and after the card turned if it was a draw. */
  readonly chance: number;
  readonly chanceLost: number;
  readonly strokesLost: number;
  /** The change in chance when the card turned. 0 for a play. */
  readonly luck: number;
  readonly exact: boolean;
}

/** `openingChance + luck + skill` is `result`. */
export interface Report {
  readonly goal: Goal;
  readonly moves: readonly ReviewedMove[];
  readonly openingChance: number;
  readonly luck: number;
  /** Minus the chance given away by the player's choices: 0 is flawless. */
  readonly skill: number;
  /** 1 if cleared, 0 if not, or the present chance of a hole still in play. */
  readonly result: number;
}

/** The hole cut at its draws: what the player saw after each, and the chain they then played. */
export function turnsOf(start: Position, line: string): { view: View; chain: Move[] }[] {
  const positions = positionsAlong(start, line);
  const turns = [{ view: viewOf(start), chain: [] as Move[] }];
  parseLine(line).forEach((move, index) => {
    if (move === DRAW) turns.push({ view: viewOf(positions[index + 1]!), chain: [] });
    else turns.at(-1)!.chain.push(move);
  });
  return turns;
}

/** The report in whole points of chance, which add up, and how the hole came out. */
export interface Account {
  readonly ending: 'hopeless' | 'cleared' | 'choices' | 'luck' | 'playing';
  readonly luck: number;
  readonly givenAway: number;
}

export function accountOf(report: Report, end: Position): Account {
  const { openingChance, result } = report;
  const [opening, luck, final] = [openingChance, report.luck, result].map((x) =>
    Math.round(x * 100),
  );
  // Taken as the remainder, so that the rounded figures add up too.
  const givenAway = Math.max(0, opening! + luck! - final!);
  const outcome = outcomeOf(end);
  const blame = givenAway > -luck! ? 'choices' : 'luck';
  const ending = outcome === 'stuck' ? blame : outcome;
  return {
    ending: openingChance === 0 && result === 0 ? 'hopeless' : ending,
    luck: luck!,
    givenAway,
  };
}

/** With only the first few turns' assessments, it reports on the moves that those cover. */
export function reportOn(
  start: Position,
  line: string,
  assessments: readonly Assessment[],
  goal: Goal,
): Report {
  const positions = positionsAlong(start, line);
  const steps = assessments
    .flatMap(({ exact, options }) => options.map((choices) => ({ exact, choices })))
    .map((step, index) => ({ ...step, ...oddsOf(step.choices, scoreOf(positions[index]!)) }));

  const moves = parseLine(line)
    .slice(0, steps.length - 1)
    .map((move, index): ReviewedMove => {
      const { choices, exact, chance: before } = steps[index]!;
      const { chance } = steps[index + 1]!;
      const chosen = choices.find((option) => option.move === move)!;
      const gradedBy = before > 0 ? goal : 'strokes';
      return {
        move,
        card: positions[index + 1]!.waste.at(-1)!,
        grade: gradeOf(chosen, choices, gradedBy, exact),
        gradedBy,
        best: bestOption(choices, gradedBy)!.move,
        forced: choices.length === 1,
        chance,
        chanceLost: lossOf(chosen, choices, 'win'),
        strokesLost: lossOf(chosen, choices, 'strokes'),
        luck: chance - chosen.chance,
        exact,
      };
    });

  return {
    goal,
    moves,
    openingChance: steps[0]!.chance,
    luck: sum(moves.map((move) => move.luck)),
    skill: 0 - sum(moves.map((move) => move.chanceLost)),
    result: steps.at(-1)!.chance,
  };
}

import { parseLine } from '../game/line.ts';
import { cardsLeft, type Move, scoreFor, type View } from '../game/position.ts';
import { checkView } from '../game/validate.ts';
import { lossOf } from './grade.ts';
import {
  checkGoal,
  type Choice,
  choiceOf,
  compareOdds,
  type Comparison,
  type Goal,
  type Odds,
  type Option,
  oddsOf,
  rankOptions,
} from './odds.ts';
import { weigh } from './options.ts';
import { type Reason, reasonFor } from './reason.ts';
import { reasonSentence } from './sentences.ts';

export interface MoveOdds extends Odds {
  readonly move: Move;
}

/** `chance` and `expectedScore` are those of the recommended move. */
export interface Advice extends Odds {
  /** Null once the hole is over. */
  readonly move: Move | null;
  /** The plays to make before the next draw, as a line. Empty if the advice is to draw. */
  readonly chain: string;
  /** False if the odds are estimates. */
  readonly exact: boolean;
  /** The goal played for: `strokes` when no win is possible, whatever was asked. */
  readonly goal: Goal;
  readonly reason: string;
  /** Every legal move, best first. */
  readonly options: readonly MoveOdds[];
}

/** Advice with its reason as facts, for the page to put into words. */
export interface Counsel extends Omit<Advice, 'reason'> {
  readonly reason: Reason;
  readonly canWin: boolean;
  /** With the longest of the chains that are plainly worse, if there is one. */
  readonly comparison?: Comparison;
}

/** A smaller gap would show as the same odds twice. */
const VISIBLE = { win: 0.01, strokes: 0.1 };

/** `steps` are the options at each position along `better`. */
function temptingChoice(
  better: Choice,
  steps: readonly Option[][],
  goal: Goal,
): Choice | undefined {
  return (
    steps
      .flatMap((options, played) =>
        options
          .filter((option) => lossOf(option, options, goal) >= VISIBLE[goal])
          .map((option) => choiceOf(option, goal, better.chain.slice(0, played))),
      )
      // No one is tempted to cut the better chain short.
      .filter(({ chain }) => !better.chain.startsWith(chain))
      .toSorted((a, b) => b.chain.length - a.chain.length || compareOdds(a, b, goal))[0]
  );
}

export function counsel(view: View, asked: Goal, compares = true): Counsel {
  const { exact, along } = weigh(view);
  const [options = []] = along([]);
  const odds = oddsOf(options, scoreFor(cardsLeft(view), view.unseen.length));
  const goal = odds.chance > 0 ? asked : 'strokes';
  const ranked = rankOptions(options, goal);
  const [best] = ranked;
  const chain = best?.chains[goal] ?? '';
  const better = best && choiceOf(best, goal);
  const tempting = better && compares && temptingChoice(better, along(parseLine(chain)), goal);
  return {
    ...(tempting && { comparison: { goal, exact, better, tempting } }),
    move: best?.move ?? null,
    chain,
    chance: (best ?? odds).chance,
    expectedScore: (best ?? odds).expectedScore,
    exact,
    goal,
    reason: best ? reasonFor(view, chain, odds.chance > 0) : { kind: 'over' },
    canWin: odds.chance > 0,
    options: ranked.map(({ move, chance, expectedScore }) => ({ move, chance, expectedScore })),
  };
}

/** The best move that can be found without knowing the stock's order. */
export function advise(view: View, goal: Goal = 'win'): Advice {
  const { canWin, ...advice } = counsel(checkView(view), checkGoal(goal), false);
  return { ...advice, reason: reasonSentence(advice.reason, canWin) };
}

import { cardsLeft, type Move, scoreFor, type View } from '../game/position.ts';
import { checkView } from '../game/validate.ts';
import { checkGoal, type Goal, type Odds, oddsOf, rankOptions } from './odds.ts';
import { assess } from './options.ts';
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
}

export function counsel(view: View, asked: Goal): Counsel {
  const {
    exact,
    options: [options = []],
  } = assess(view);
  const odds = oddsOf(options, scoreFor(cardsLeft(view), view.unseen.length));
  const goal = odds.chance > 0 ? asked : 'strokes';
  const ranked = rankOptions(options, goal);
  const [best] = ranked;
  const chain = best?.chains[goal] ?? '';
  return {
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
  const { canWin, ...advice } = counsel(checkView(view), checkGoal(goal));
  return { ...advice, reason: reasonSentence(advice.reason, canWin) };
}

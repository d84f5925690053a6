import {
  cardsLeft,
  columnOf,
  DRAW,
  legalPlays,
  type Move,
  playColumn,
  TABLEAU_SIZE,
  type View,
} from '../game/position.ts';
import { type Evaluation, evaluate } from './evaluate.ts';
import { type Assessment, bestOption, type Odds, type Option } from './odds.ts';
import { drawingLoses } from './shortage.ts';

/** The kernel works in single precision, so later digits are noise that would break ties. */
function rounded(chance: number, saved: number): Odds {
  return {
    chance: Math.min(1, Number(chance.toPrecision(5))),
    expectedScore: Math.round((TABLEAU_SIZE - saved) * 1e4) / 1e4 + 0,
  };
}

/** Lists the options wherever the chain can go, remembering them by tableau and last column. */
function optionLister({ exact, strides, drawing }: Evaluation) {
  const known = new Map<number, Option>();

  function stopping(view: View, tableau: number): Odds {
    const { chance, saved } = drawing(tableau);
    const isHopeless = !exact && cardsLeft(view) > 0 && drawingLoses(view);
    return rounded(isHopeless ? 0 : chance, saved);
  }

  function playing(view: View, tableau: number, move: Move): Option {
    const column = columnOf(move);
    const next = tableau + strides[column]!;
    const remembered = known.get(next * 8 + column);
    if (remembered) return remembered;
    const after = playColumn(view, column);
    const onward = optionsAt(after, next);
    const [win, strokes] = [bestOption(onward, 'win'), bestOption(onward, 'strokes')];
    const odds =
      win && strokes
        ? { chance: win.chance, expectedScore: strokes.expectedScore }
        : stopping(after, next);
    const chains = {
      win: move + (win?.chains.win ?? ''),
      strokes: move + (strokes?.chains.strokes ?? ''),
    };
    const option = { move, ...odds, chains };
    known.set(next * 8 + column, option);
    return option;
  }

  function optionsAt(view: View, tableau: number): Option[] {
    const plays = legalPlays(view).map((move) => playing(view, tableau, move));
    if (view.unseen.length === 0 || cardsLeft(view) === 0) return plays;
    return [...plays, { move: DRAW, ...stopping(view, tableau), chains: { win: '', strokes: '' } }];
  }
  return optionsAt;
}

/** One evaluation, and how to list the options at each position along any chain from its start. */
export function weigh(start: View, focus: readonly Move[] = []) {
  const evaluation = evaluate(start, focus.map(columnOf));
  const optionsAt = optionLister(evaluation);

  function along(chain: readonly Move[]): Option[][] {
    let view = start;
    let tableau = 0;
    const options = [optionsAt(view, tableau)];
    for (const column of chain.map(columnOf)) {
      view = playColumn(view, column);
      tableau += evaluation.strides[column]!;
      options.push(optionsAt(view, tableau));
    }
    return options;
  }
  return { exact: evaluation.exact, along };
}

/** Weighs every option along `chain`, a run of legal plays. */
export function assess(start: View, chain: readonly Move[] = []): Assessment {
  const { exact, along } = weigh(start, chain);
  return { exact, options: along(chain) };
}

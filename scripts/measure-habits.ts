// Measures what each lesson's habit is worth, and the caddie's handicap, on classic deals. It takes
// about five minutes.
import { CARELESS, modelLine } from '../src/caddie/model.ts';
import { caddiePlayer, type Player, playOut, wholeChains } from '../src/caddie/players.ts';
import { drawsFor } from '../src/caddie/reason.ts';
import { shortages } from '../src/caddie/shortage.ts';
import { cardsLeft, type Position, type View } from '../src/game/position.ts';
import { sum } from '../src/game/sum.ts';
import { deal, isWinnable, par, play, score } from '../src/index.ts';
import { MOST_OVER_PAR } from '../src/play/handicap.ts';
import { clearsWithoutHolding } from './puzzle-themes.ts';
import { writeData } from './write-data.ts';

const deals = (first: number, count: number) =>
  Array.from({ length: count }, (_, index) => deal(first + index));
const [TUNING, MEASURING] = [deals(20_001, 600), deals(1, 4000)];
const WEIGHTS = [0.3, 1, 3];

const mean = (values: readonly number[]) => sum(values) / values.length;
const tenths = (value: number) => Math.round(value * 10) / 10;
const meanScore = (
  starts: readonly Position[],
  lineFor: (start: Position, index: number) => string,
) => mean(starts.map((start, index) => score(play(start, lineFor(start, index)))));

/** How bad each habit finds the table that a chain leaves. */
const FAULTS = {
  dig: ({ columns }: View) => sum(columns.map(({ length }) => length * length)) / 4,
  draws: (view: View) => (-5 * drawsFor(view).live) / Math.max(1, view.unseen.length),
  ends: ({ columns }: View) => columns.flat().filter((card) => /^[AK]/.test(card)).length,
  neighbours: (view: View) =>
    sum(
      shortages({ ...view, waste: [] }, 2)
        .filter(({ ranks }) => ranks.length === 1)
        .map(({ needed, available }) => needed - available + 2),
    ),
};

/** It takes the most cards, unless the habit outweighs that. */
function playerWith(fault: (view: View) => number, weight: number): Player {
  return (view) => {
    const chains = wholeChains(view);
    if (chains.length === 1) return chains[0]!.chain;
    const costs = chains.map(({ after }) => cardsLeft(after) + weight * fault(after));
    return chains[costs.indexOf(Math.min(...costs))]!.chain;
  };
}

const scoreOf = (player: Player, starts: readonly Position[]) =>
  meanScore(starts, (start) => playOut(start, player));
const longest = scoreOf(
  playerWith(() => 0, 0),
  MEASURING,
);
const saves: Record<string, number> = {
  chain: tenths(meanScore(MEASURING, (start, seed) => modelLine(start, CARELESS, seed)) - longest),
};
for (const [habit, fault] of Object.entries(FAULTS)) {
  const tuned = WEIGHTS.map((weight) => scoreOf(playerWith(fault, weight), TUNING));
  const weight = WEIGHTS[tuned.indexOf(Math.min(...tuned))]!;
  saves[habit] = tenths(longest - scoreOf(playerWith(fault, weight), MEASURING));
}
console.log(saves);

const winnable = deals(1, 1000).filter(isWinnable);
const needHolding = Math.round(
  100 * mean(winnable.map((start) => Number(!clearsWithoutHolding(start)))),
);
const caddieHandicap = tenths(
  mean(
    deals(1, 300).map((start) =>
      Math.min(
        MOST_OVER_PAR,
        score(play(start, playOut(start, caddiePlayer('strokes')))) - par(start),
      ),
    ),
  ),
);

await writeData(
  'measured',
  'Strokes a hole that each habit saves; winnable deals in 100 that need a card held back.',
  {
    name: 'MEASURED',
    value: { saves, needHolding, caddieHandicap },
  },
);

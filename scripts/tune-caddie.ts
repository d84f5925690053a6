// Tunes the constants of the caddie's estimate against exact figures for deals 1 to 30. Its error
// is measured on other deals, by `npm run bench -- --only odds`. It takes a few minutes.
import { readFileSync, writeFileSync } from 'node:fs';
import { evaluate, guideFor } from '../src/caddie/evaluate.ts';
import { modelLine, ORDINARY } from '../src/caddie/model.ts';
import { TUNED } from '../src/caddie/tuning.ts';
import { sum } from '../src/game/sum.ts';
import { advise, deal, play, viewOf } from '../src/index.ts';
import { descend } from './descend.ts';
import { formatted } from './write-data.ts';

const openings = readFileSync('tests/fixtures/win-chances.csv', 'utf8')
  .split('\n')
  .map((line) => line.split(','))
  .filter(([, , moves]) => moves === '')
  .map(([number, , , chance]) => ({ view: viewOf(deal(number!)), chance: Number(chance) }));

const [oddsCorrection, doubt, winShare] = descend(
  [TUNED.oddsCorrection, TUNED.doubt, TUNED.winShare],
  [
    { step: 0.1, least: 0, most: 1 },
    { step: 0.01, least: 0, most: 0.055 },
    { step: 2, least: 1, most: 6 },
  ],
  (values) => {
    Object.assign(TUNED, { oddsCorrection: values[0], doubt: values[1], winShare: values[2] });
    // The fourth power, as it is the worst errors that matter.
    return sum(openings.map(({ view, chance }) => (100 * (advise(view).chance - chance)) ** 4));
  },
);
Object.assign(TUNED, { oddsCorrection, doubt, winShare });

// How much the guide understates the strokes saved, for each card in the stock, where the exact
// figure is affordable. A low value is taken, because the caddie picks the best-looking chain: with
// the mean, it prefers chains that leave the corridor, and plays worse.
const shortfalls = Array.from({ length: 300 }, (_, index) => deal(index + 1)).flatMap((start) => {
  const line = /^(?:\d*d){7}/.exec(modelLine(start, ORDINARY, 1));
  if (!line) return [];
  const view = viewOf(play(start, line[0]));
  const { exact, savedAt } = evaluate(view);
  const [saved, size] = [savedAt(0), view.unseen.length];
  const { guide } = guideFor(view);
  return exact ? [(saved - guide.worths[size * guide.tableaux * 2 + 1]!) / size] : [];
});
const lowTenth = shortfalls.toSorted((a, b) => a - b)[Math.floor(shortfalls.length / 10)]!;
const strokesCorrection = Number(lowTenth.toFixed(2));

const file = 'src/caddie/tuning.ts';
writeFileSync(
  file,
  await formatted(file, `export const TUNED = ${JSON.stringify({ ...TUNED, strokesCorrection })};`),
);

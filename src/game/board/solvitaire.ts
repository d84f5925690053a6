import * as v from 'valibot';
import { RANKS } from '../cards.ts';
import { GolfError, messageOf } from '../errors.ts';
import { COLUMN_COUNT } from '../position.ts';
import type { Draft } from './draft.ts';

const Cards = v.array(v.string('should be a card'), 'should be a list of cards');
const Solvitaire = v.object(
  {
    'tableau piles': v.pipe(
      v.array(Cards, 'should be a list of columns'),
      v.length(COLUMN_COUNT, `should have ${COLUMN_COUNT} columns`),
    ),
    stock: Cards,
    hole: v.nullish(v.string('should be a card')),
  },
  'is missing',
);

/** Its schema also allows the ranks 1 to 13. */
const lettered = (card: string) =>
  card.trim().replace(/^1[0-3]?(?!\d)/, (number) => RANKS[Number(number) - 1]!);
const pile = (place: string, cards: string[]) => ({ place, tokens: cards.map(lettered) });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/[“”]/g, '"'));
  } catch (error) {
    throw new GolfError('bad-board', `The board is not valid JSON: ${messageOf(error)}`, {
      kind: 'notSolvitaire',
    });
  }
}

/** Solvitaire's JSON, in which the stock's last card is drawn first. */
export function draftFromSolvitaire(text: string): Draft {
  const result = v.safeParse(Solvitaire, parseJson(text));
  if (!result.success) {
    const [issue] = result.issues;
    throw new GolfError('bad-board', `The board's "${v.getDotPath(issue)}" ${issue.message}.`, {
      kind: 'notSolvitaire',
    });
  }
  const { 'tableau piles': columns, stock, hole } = result.output;
  return {
    columns: columns.map((cards, index) => pile(`Tableau pile ${index + 1}`, cards)),
    stock: pile('The stock', stock.toReversed()),
    waste: hole === undefined ? undefined : pile('The hole', hole ? [hole] : []),
  };
}

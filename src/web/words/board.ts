// The cards in words, for screen readers.
import t from '#messages/board';
import { cardsLeft, type FaceUp, type Position } from '../../game/position.ts';
import { formatList } from './figures.ts';
import { cardName } from './names.ts';

export function describeColumn({ columns }: FaceUp, column: number): string {
  const [card, ...beneath] = columns[column]!.map(cardName).toReversed();
  const number = column + 1;
  if (!card) return t.emptyColumn({ number });
  if (beneath.length === 0) return t.column({ number, card });
  return t.deepColumn({ number, card, others: formatList(beneath) });
}

export function describeWaste({ waste }: FaceUp): string {
  const top = waste.at(-1);
  return top ? t.waste({ card: cardName(top) }) : t.emptyWaste();
}

export function describeBoard(position: Position): string {
  const exposed = position.columns.map((cards, column) => {
    const [card, number] = [cards.at(-1), column + 1];
    return card ? t.exposed({ number, card: cardName(card) }) : t.nothingExposed({ number });
  });
  return t.board({
    waste: describeWaste(position),
    exposed: exposed.join('; '),
    left: cardsLeft(position),
    stock: position.stock.length,
  });
}

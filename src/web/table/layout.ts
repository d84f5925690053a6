// Where the cards go, by arithmetic on the two areas that the stylesheet gives the table.
import { COLUMN_COUNT, COLUMN_HEIGHT } from '../../game/position.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A small card has one large suit beneath its rank. A large one has its pips or its picture. */
export type FaceStyle = 'compact' | 'full';

const WIDEST_CARD = 190;
const FULL_FACE_FROM = 84;
/** In card widths: its height, how much shows when it is buried or fanned, and a pile's largest. */
const SHAPES = {
  compact: { height: 1.5, least: 0.56, most: 1.2, fan: 0.26, pile: 1.85 },
  full: { height: 1.4, least: 0.39, most: 0.86, fan: 0.26, pile: 1.6 },
};
const MOST_FANNED = 4;
/** How many pixels beside the stock still count as the stock. */
const STOCK_REACH = 10;

export interface Layout {
  readonly style: FaceStyle;
  /** Each column's whole target, which meets its neighbours. */
  readonly columns: readonly Box[];
  readonly stock: Box;
  readonly waste: Box;
  readonly stockCard: Box;
  /** Where the length of the chain is shown. */
  readonly chain: Box;
  /** How many cards fit in the fan beneath the waste's top one. */
  readonly fanned: number;
  columnCard(column: number, depth: number): Box;
  /** `age` is 0 for the top card. */
  wasteCard(age: number): Box;
}

function fitCards(area: Box): { style: FaceStyle; cardWidth: number } {
  const byWidth = (area.width / COLUMN_COUNT) * (area.width > 600 ? 0.91 : 0.95);
  const fitted = ({ height, least }: (typeof SHAPES)[FaceStyle]) =>
    Math.floor(
      Math.min(WIDEST_CARD, byWidth, area.height / (height + (COLUMN_HEIGHT - 1) * least)),
    );
  const style = fitted(SHAPES.full) >= FULL_FACE_FROM ? 'full' : 'compact';
  return { style, cardWidth: Math.max(1, fitted(SHAPES[style])) };
}

export function layOut(area: Box, piles: Box, leftHanded: boolean): Layout {
  const { style, cardWidth } = fitCards(area);
  const shape = SHAPES[style];
  const cardHeight = Math.round(cardWidth * shape.height);
  const pitch = Math.min(area.width / COLUMN_COUNT, cardWidth * 1.18);
  const left = area.x + (area.width - pitch * COLUMN_COUNT) / 2;
  const step = Math.min(cardWidth * shape.most, (area.height - cardHeight) / (COLUMN_HEIGHT - 1));

  const width = Math.max(
    1,
    Math.floor(Math.min(cardWidth * shape.pile, piles.height / shape.height, piles.width / 3.1)),
  );
  const card = { width, height: Math.round(width * shape.height) };
  const y = piles.y + (piles.height - card.height) / 2;
  const [gap, fanStep] = [width * 0.26, width * shape.fan];
  const pilesEnd = piles.x + piles.width;
  // The waste's top card is as near the middle as the stock allows, and its fan opens leftwards.
  const middle = left + (pitch * COLUMN_COUNT - width) / 2;
  const stockReach = width + gap + (leftHanded ? 2 * fanStep : 0);
  const topX = leftHanded
    ? Math.min(Math.max(middle, piles.x + stockReach), pilesEnd - width * 1.45)
    : Math.min(Math.max(middle, piles.x + width * 1.1), pilesEnd - stockReach - width);
  const stockX = leftHanded
    ? Math.max(piles.x, topX - stockReach - 2 * fanStep)
    : Math.min(pilesEnd - width, topX + stockReach + gap);
  const chainWidth = width * 0.8;
  const fanRoom = leftHanded ? topX - stockX - width - gap / 2 : topX - piles.x - chainWidth;
  const fanned = Math.max(0, Math.min(MOST_FANNED, Math.floor(fanRoom / fanStep)));
  const fanX = topX - fanned * fanStep;
  const reach = Math.min(gap / 2, STOCK_REACH);
  const row = { y: piles.y, height: piles.height };

  return {
    style,
    fanned,
    columns: Array.from({ length: COLUMN_COUNT }, (_, column) => ({
      ...area,
      x: left + column * pitch,
      width: pitch,
    })),
    stock: { ...row, x: stockX - reach, width: width + 2 * reach },
    waste: { ...row, x: fanX, width: topX + width - fanX },
    stockCard: { ...card, x: stockX, y },
    chain: {
      x: leftHanded ? topX + width : fanX - chainWidth,
      y: y + (card.height - chainWidth) / 2,
      width: chainWidth,
      height: chainWidth,
    },
    columnCard: (column, depth) => ({
      x: left + column * pitch + (pitch - cardWidth) / 2,
      y: area.y + depth * step,
      width: cardWidth,
      height: cardHeight,
    }),
    wasteCard: (age) => ({ ...card, x: topX - age * fanStep, y }),
  };
}

export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

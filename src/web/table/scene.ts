// What the table should look like for a position: where each card rests, and how it is marked.
import type { Card } from '../../game/cards.ts';
import { parseLine } from '../../game/line.ts';
import { columnFits, columnOf, DRAW, type Position } from '../../game/position.ts';
import type { Showing } from './faces.ts';
import type { Box, Layout } from './layout.ts';

export interface Scene {
  /** A different object here is a new deal. */
  readonly start: Position;
  readonly position: Position;
  /** Cards played since the last draw. */
  readonly chain: number;
  readonly covered?: boolean;
  /** A line to mark on the cards. */
  readonly recommended?: string;
  /** Another line, which it is compared with. */
  readonly other?: string;
  readonly showsStock?: boolean;
  readonly highlightPlays?: boolean;
  /** The words beneath the chain's length. Without them, it is not shown. */
  readonly chainLabel?: string;
  readonly hidesPiles?: boolean;
}

export interface Pose {
  readonly card: Card;
  readonly box: Box;
  readonly pile: 'column' | 'stock' | 'waste';
  readonly side: 'back' | Showing;
  /** At rest it is wholly under others, and need not be drawn. */
  readonly isHidden: boolean;
  /** Its turn in the recommended line, a tick for a single move, or '' for a plain highlight. */
  readonly mark: string | undefined;
  /** Its turn in the other line. */
  readonly otherMark: string | undefined;
}

const CARDS_TO_AN_EDGE = 5;

function marksOf(position: Position, line = '', single = '1', highlightPlays = false) {
  const marks = new Map<Card | undefined, string>();
  position.columns.forEach((cards, column) => {
    if (highlightPlays && columnFits(position, column)) marks.set(cards.at(-1), '');
  });
  const columns = position.columns.map((cards) => [...cards]);
  parseLine(line).forEach((move, turn) => {
    const card = move === DRAW ? position.stock[0] : columns[columnOf(move)]!.pop();
    marks.set(card, line.length > 1 ? String(turn + 1) : single);
  });
  return marks;
}

/** In the order that they are drawn. */
export function posesOf(scene: Scene, layout: Layout): Pose[] {
  const { position, covered, hidesPiles = false } = scene;
  const { columns, stock, waste } = position;
  const marks = covered
    ? undefined
    : marksOf(position, scene.recommended, scene.other ? '1' : '✓', scene.highlightPlays);
  const otherMarks = marksOf(position, scene.other);
  const pose = (
    card: Card,
    pile: Pose['pile'],
    box: Box,
    showing: Showing,
    isHidden = false,
  ): Pose => ({
    card,
    pile,
    box,
    side: covered || (pile === 'stock' && !scene.showsStock) ? 'back' : showing,
    isHidden: isHidden || (hidesPiles && pile !== 'column'),
    mark: marks?.get(card),
    otherMark: otherMarks.get(card),
  });
  const fanned = Math.min(scene.chain, layout.fanned);

  return [
    ...columns.flatMap((cards, column) =>
      cards.map((card, depth) =>
        pose(
          card,
          'column',
          layout.columnCard(column, depth),
          depth < cards.length - 1 ? 'top-strip' : 'face',
        ),
      ),
    ),
    ...stock.toReversed().map((card, height) => {
      const { x, y, width } = layout.stockCard;
      const shift = Math.floor(height / CARDS_TO_AN_EDGE) * width * 0.022;
      const isEdge = height === stock.length - 1 || (height + 1) % CARDS_TO_AN_EDGE === 0;
      return pose(
        card,
        'stock',
        { ...layout.stockCard, x: x - shift, y: y - shift },
        'face',
        !isEdge,
      );
    }),
    ...waste.map((card, index) => {
      const age = waste.length - 1 - index;
      const box = layout.wasteCard(Math.min(age, fanned));
      return pose(
        card,
        'waste',
        box,
        age > 0 && fanned > 0 ? 'left-strip' : 'face',
        // The top card may still be on its way.
        age > Math.max(fanned, 1),
      );
    }),
  ];
}

// Paints cards, in units of a hundredth of a card's width.
import { type Card, rankOf, type Suit, suitOf } from '../../game/cards.ts';
import { RANK_HEIGHT, RANK_OUTLINES } from '../generated/ranks.ts';
import type { FaceStyle } from './layout.ts';

export type Brush = CanvasRenderingContext2D;

export interface Deck {
  readonly paper: string;
  readonly buriedPaper: string;
  readonly back: string;
  readonly inks: Readonly<Record<Suit, string>>;
}

export const CORNER = 9;
const JACK = 10;
const GOLD = '#e2a417';

/** In a box 100 wide, centred on the origin. */
const SUIT_PATHS = {
  C: 'M-4 20A22 22 0 1 1-16-10A22 22 0 1 1 16-10A22 22 0 1 1 4 20C5 33 9 42 17 48H-17C-9 42-5 33-4 20Z',
  D: 'M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z',
  H: 'M0 47C-12 27-46 6-46-20C-46-50-8-54 0-24C8-54 46-50 46-20C46 6 12 27 0 47Z',
  S: 'M0-49C12-28 45-12 45 12C45 36 14 40 4 22C5 34 9 42 17 48H-17C-9 42-5 34-4 22C-14 40-45 36-45 12C-45-12-12-28 0-49Z',
};
/** The same, for the jack's circlet, the queen's tiara and the king's crown. */
const HEADWEAR = [
  'M-34 22V-4H-20V6H-7V-8H7V6H20V-4H34V22Z',
  'M-38 22L-46-8A7 7 0 1 1-40-12Q-20 16-4-16A8 8 0 1 1 4-16Q20 16 40-12A7 7 0 1 1 46-8L38 22Z',
  'M-40 22L-50-24L-24-4L0-34L24-4L50-24L40 22Z',
];

/** The strip's rank: its margin, height and greatest width. Then the strip's suit: centre and size. */
const STRIPS = {
  compact: { margin: 7, height: 40, width: 53, suitX: 78, suitY: 27, suitSize: 33 },
  full: { margin: 7, height: 25, width: 44, suitX: 81, suitY: 19.5, suitSize: 25 },
  fanned: { margin: 4.5, height: 17, width: 17, suitX: 12.5, suitY: 34, suitSize: 15 },
};

/** How many pips are in each row, from the two to the ten. */
const PIP_ROWS = ['11', '111', '22', '212', '222', '232', '323', '333', '2332'];

function fillPath(brush: Brush, path: string, x: number, y: number, across: number, down = across) {
  brush.save();
  brush.transform(across, 0, 0, down, x, y);
  // oxlint-disable-next-line unicorn/no-array-fill-with-reference-type -- a canvas, not an array
  brush.fill(new Path2D(path));
  brush.restore();
}

export function fillRounded(brush: Brush, colour: string, inset: number, height: number, drop = 0) {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.roundRect(
    inset,
    inset + drop,
    100 - 2 * inset,
    height - 2 * inset,
    Math.max(3, CORNER - inset),
  );
  brush.fill();
}

function paintBlank(brush: Brush, paper: string, height: number): void {
  fillRounded(brush, 'rgb(0 20 10 / 0.12)', -2, height, 1.5);
  fillRounded(brush, 'rgb(20 25 15 / 0.34)', -1, height, 0.2);
  fillRounded(brush, paper, 0, height);
}

function paintPips(brush: Brush, card: Card): void {
  const rows = PIP_ROWS[rankOf(card) - 1]!.split('').map(Number);
  const [size, down] = rows.length > 3 ? [0.2, 22] : rows.length > 2 ? [0.24, 29] : [0.29, 40];
  rows.forEach((count, row) => {
    for (let pip = 0; pip < count; pip++) {
      const x = 50 + (pip - (count - 1) / 2) * (count > 2 ? 27 : 36);
      fillPath(brush, SUIT_PATHS[suitOf(card)], x, 85 + (row - (rows.length - 1) / 2) * down, size);
    }
  });
}

/** The upper figure of a court card's picture. */
function paintPortrait(brush: Brush, portrait: HTMLImageElement, height: number): void {
  brush.beginPath();
  brush.roundRect(6, 38, 88, height - 44, 4);
  brush.lineWidth = 0.8;
  brush.strokeStyle = GOLD;
  brush.stroke();
  brush.clip();
  brush.drawImage(portrait, -4, 39, 108, 171);
}

/** How much of a card is in sight. A strip has the rank and the suit alone. */
export type Showing = 'face' | 'top-strip' | 'left-strip';

interface Face {
  readonly card: Card;
  readonly style: FaceStyle;
  readonly showing: Showing;
  readonly portrait: HTMLImageElement | undefined;
}

export function paintFace(brush: Brush, height: number, deck: Deck, face: Face): void {
  const { card, style, showing, portrait } = face;
  const [rank, suit, strip] = [
    rankOf(card),
    SUIT_PATHS[suitOf(card)],
    STRIPS[showing === 'left-strip' ? 'fanned' : style],
  ];
  const outline = RANK_OUTLINES[rank]!;
  const scale = strip.height / RANK_HEIGHT;
  paintBlank(brush, showing === 'face' ? deck.paper : deck.buriedPaper, height);
  brush.fillStyle = deck.inks[suitOf(card)];
  fillPath(
    brush,
    outline.path,
    strip.margin,
    strip.margin,
    Math.min(scale, strip.width / outline.width),
    scale,
  );
  fillPath(brush, suit, strip.suitX, strip.suitY, strip.suitSize / 100);
  if (showing !== 'face') return;

  if (portrait) paintPortrait(brush, portrait, height);
  else if (rank >= JACK) {
    fillPath(brush, suit, 50, height - 33, 0.48);
    brush.fillStyle = GOLD;
    fillPath(brush, HEADWEAR[rank - JACK]!, 50, height - 73, 0.54);
  } else if (style === 'full' && rank > 0) paintPips(brush, card);
  else fillPath(brush, suit, 50, height - 50, 0.64);
}

export function paintBack(brush: Brush, height: number, deck: Deck): void {
  paintBlank(brush, deck.paper, height);
  fillRounded(brush, deck.back, 5, height);
  brush.clip();
  // An argyle, as on a golfer's jumper.
  const [across, down] = [15, (height - 10) / 6];
  brush.fillStyle = 'rgb(255 255 255 / 0.13)';
  for (let x = 20; x < 100; x += 2 * across)
    for (let y = 5 + down; y < height; y += 2 * down)
      fillPath(brush, 'M0-1L1 0L0 1L-1 0Z', x, y, across, down);
}

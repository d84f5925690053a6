// Paints what is on the table besides cards, in hundredths of the width of the box that it is for.
import { type Brush, CORNER, fillRounded } from './faces.ts';

const GOLD = '#ffd45e';
const INK = '#20261f';
/** A chain's colour warms as it passes these lengths. */
const CHAIN_HEAT = [
  { from: 0, colour: '#ffffff' },
  { from: 5, colour: GOLD },
  { from: 8, colour: '#ffab4a' },
];

const heatOf = (chain: number) => CHAIN_HEAT.findLast(({ from }) => chain >= from)!.colour;

function write(brush: Brush, text: string, y: number, font: string, colour: string): void {
  Object.assign(brush, { font, fillStyle: colour, textAlign: 'center' });
  brush.fillText(text, 50, y, 92);
}

const display = (size: number) => `700 ${size}px Fraunces, Georgia, serif`;

function fillDisc(brush: Brush, colour: string, y: number, radius: number): void {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.arc(50, y, radius, 0, 2 * Math.PI);
  brush.fill();
}

export function paintSlot(brush: Brush, height: number): void {
  fillRounded(brush, 'rgb(0 0 0 / 0.13)', 1, height);
}

export function paintCount(brush: Brush, height: number, count: number): void {
  fillDisc(brush, '#fffdf6', height / 2, 27);
  write(brush, String(count), height / 2 + 12, display(34), INK);
}

function strokeAround(brush: Brush, height: number, colour: string, width: number): void {
  Object.assign(brush, { strokeStyle: colour, lineWidth: width });
  brush.beginPath();
  brush.roundRect(0, 0, 100, height, CORNER);
  brush.stroke();
}

export function paintRing(brush: Brush, height: number): void {
  strokeAround(brush, height, INK, 9);
  strokeAround(brush, height, GOLD, 7);
}

/** A card's turn in a recommended line, or a tick. The line that it is compared with has squares. */
export function paintTurn(brush: Brush, turn: string, isOther: boolean): void {
  if (isOther) fillRounded(brush, INK, 4, 100);
  else {
    fillDisc(brush, INK, 50, 50);
    fillDisc(brush, GOLD, 50, 45);
  }
  write(brush, turn, 74, '800 68px system-ui, sans-serif', isOther ? '#fff' : INK);
}

export function paintGlow(brush: Brush, height: number, chain: number): void {
  brush.globalAlpha = 0.3;
  for (const width of [15, 10, 5]) strokeAround(brush, height, heatOf(chain), width);
}

/** On its own dark disc, so that it can be read on any background. */
export function paintChain(brush: Brush, chain: number, label: string): void {
  fillDisc(brush, 'rgb(6 34 20 / 0.72)', 50, 47);
  write(brush, `×${chain}`, 56, display(Math.min(44, 33 + chain * 1.5)), heatOf(chain));
  write(brush, label, 77, '600 17px system-ui, sans-serif', heatOf(chain));
}

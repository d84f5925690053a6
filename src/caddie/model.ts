// Models of a player, fast enough to play a deal a hundred times between two frames. Par, the
// grades of deals and the day's games all rest on these very choices, so they must never change.
import { rankOf } from '../game/cards.ts';
import {
  cardsLeft,
  COLUMN_COUNT,
  DRAW,
  type Move,
  PLAYS,
  type Position,
  scoreFor,
  wasteRank,
} from '../game/position.ts';
import { fitMasks, RULES } from '../game/rules.ts';
import { linearCongruential } from '../game/shuffle.ts';

/** It plays whenever a card fits, and never sees the stock. */
export interface Style {
  /** How many cards ahead it looks for the longest chain. It breaks ties at random. */
  readonly lookahead: number;
  /** Of 100 choices, how many it makes by taking any card that fits. */
  readonly slips: number;
}

export const ORDINARY: Style = { lookahead: 3, slips: 15 };
export const CARELESS: Style = { lookahead: 1, slips: 0 };

/** Each column's row starts with this, which fits on nothing. */
const BENEATH = 15;
const ROW = 8;
const FITS = new Map(RULES.map((rules) => [rules, fitMasks(rules)]));

/** Returns how to make one more attempt at these cards, which gives its score. */
export function attemptsAt(start: Position, style = ORDINARY, seed = 1) {
  const pick = linearCongruential(seed);
  const fits = FITS.get(start.rules)!;
  const stock = start.stock.map(rankOf);
  const ranks = new Uint8Array(COLUMN_COUNT * ROW).fill(BENEATH);
  start.columns.forEach((cards, column) => ranks.set(cards.map(rankOf), column * ROW + 1));
  const dealt = start.columns.map(({ length }, column) => column * ROW + length);
  const [firstTop, cards] = [wasteRank(start), cardsLeft(start)];
  /** For each column, the place of its exposed card in `ranks`. */
  const exposed = [...dealt];
  const fitsOn = (top: number, column: number) => (fits[top]! >> ranks[exposed[column]!]!) & 1;

  /** The longest chain that starts with this column, counted as far as `depth`. */
  function chainFrom(column: number, depth: number): number {
    if (depth === 1) return 1;
    const top = ranks[exposed[column]!--]!;
    let longest = 0;
    for (let next = 0; next < COLUMN_COUNT; next++)
      if (fitsOn(top, next)) longest = Math.max(longest, chainFrom(next, depth - 1));
    exposed[column]!++;
    return 1 + longest;
  }

  function choose(top: number): number | undefined {
    const depth = pick(100) < style.slips ? 1 : style.lookahead;
    let chosen: number | undefined;
    let longest = 0;
    let ties = 0;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const length = fitsOn(top, column) && chainFrom(column, depth);
      if (length === 0 || length < longest) continue;
      ties = length > longest ? 1 : ties + 1;
      longest = length;
      if (pick(ties) === 0) chosen = column;
    }
    return chosen;
  }

  return (onMove?: (move: Move) => unknown): number => {
    dealt.forEach((place, column) => (exposed[column] = place));
    let top = firstTop;
    let left = cards;
    let drawn = 0;
    while (left > 0) {
      const column = choose(top);
      if (column === undefined && drawn === stock.length) break;
      onMove?.(column === undefined ? DRAW : PLAYS[column]!);
      top = column === undefined ? stock[drawn++]! : ranks[exposed[column]!--]!;
      left -= Number(column !== undefined);
    }
    return scoreFor(left, stock.length - drawn);
  };
}

/** One attempt's line. */
export function modelLine(start: Position, style: Style, seed: number): string {
  let line = '';
  attemptsAt(start, style, seed)((move) => (line += move));
  return line;
}

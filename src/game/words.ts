import { type Card, RANKS, rankOf, suitOf } from './cards.ts';

const RANK_NAMES = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUIT_NAMES = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const SUIT_SYMBOLS = { C: '♣', D: '♦', H: '♥', S: '♠' };

export function rankName(rank: number, count = 1): string {
  const name = RANK_NAMES[rank]!;
  return count === 1 ? name : name === 'six' ? 'sixes' : `${name}s`;
}

/** "an ace", "a two". */
export function aRank(rank: number): string {
  return `${/^[ae]/.test(rankName(rank)) ? 'an' : 'a'} ${rankName(rank)}`;
}

/** The rank as printed on a card, with `10` for ten. */
export function rankLabel(rank: number): string {
  return RANKS[rank] === 'T' ? '10' : RANKS[rank]!;
}

/** "queen of diamonds". */
export function cardName(card: Card): string {
  return `${rankName(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`;
}

/** "Q♦". */
export function cardLabel(card: Card): string {
  return rankLabel(rankOf(card)) + SUIT_SYMBOLS[suitOf(card)];
}

/** "1 card", "2 cards". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  // Formatting by locale is slow enough to show in a move's cost.
  const number = count < 1000 ? count : count.toLocaleString('en');
  return `${number} ${count === 1 ? noun : plural}`;
}

/** A chance as a whole percentage that never rounds to certainty or to nothing. */
export function percent(chance: number): string {
  const points = Math.round(chance * 100);
  if (points === 0 && chance > 0) return '<1%';
  return points === 100 && chance < 1 ? '>99%' : `${points}%`;
}

/** "a 38%", "an 80%". */
export function aPercent(chance: number): string {
  return `${/^(?:8|11|18)/.test(percent(chance)) ? 'an' : 'a'} ${percent(chance)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function signed(number: number, digits = 0): string {
  const text = Math.abs(number).toFixed(digits);
  return Number(text) === 0 ? text : `${number < 0 ? '-' : '+'}${text}`;
}

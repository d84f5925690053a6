// One fact about the caddie's choice. The odds decide; this picks something true that bears on it.
import { type Card, rankOf } from '../game/cards.ts';
import { playChain } from '../game/line.ts';
import { cardsLeft, exposedCard, legalPlays, type View } from '../game/position.ts';
import { type Shortage, shortages } from './shortage.ts';

/** How many of the stock's cards would give a play. */
export interface Draws {
  readonly live: number;
  readonly unseen: number;
}

export type Reason =
  | { readonly kind: 'over' | 'clears' | 'longest' }
  | { readonly kind: 'impossible' | 'eases'; readonly shortage: Shortage }
  | { readonly kind: 'keep'; readonly rank: number; readonly shortage: Shortage }
  | ({ readonly kind: 'nothing-fits' } & Draws)
  | ({ readonly kind: 'worth-more'; readonly rank: number } & Draws)
  | ({ readonly kind: 'leaves'; readonly cards: number } & Draws);

export function drawsFor(view: View): Draws {
  const live = view.unseen.filter((card) => legalPlays({ ...view, waste: [card] }).length > 0);
  return { live: live.length, unseen: view.unseen.length };
}

const spare = ({ available, needed }: Shortage) => available - needed;

function simpleShortages(view: View): Shortage[] {
  return shortages(view, 1)
    .filter(({ ranks }) => ranks.length === 1)
    .toSorted((a, b) => spare(a) - spare(b));
}

function whyDraw(view: View): Reason {
  const held = legalPlays(view).map((move) => rankOf(exposedCard(view, move)!));
  if (held.length === 0) return { kind: 'nothing-fits', ...drawsFor(view) };
  for (const shortage of simpleShortages(view)) {
    const rank = held.find((candidate) => shortage.supporters.includes(candidate));
    if (rank !== undefined) return { kind: 'keep', rank, shortage };
  }
  return { kind: 'worth-more', rank: held[0]!, ...drawsFor(view) };
}

function whyChain(view: View, chain: string): Reason {
  const after = playChain(view, chain);
  if (cardsLeft(after) === 0) return { kind: 'clears' };
  if (view.unseen.length === 0) return { kind: 'longest' };
  const played: readonly Card[] = after.waste.slice(view.waste.length);
  const shortage = simpleShortages(view).find(({ ranks }) =>
    played.some((card) => ranks.includes(rankOf(card))),
  );
  if (shortage) return { kind: 'eases', shortage };
  return { kind: 'leaves', cards: chain.length, ...drawsFor(after) };
}

export function reasonFor(view: View, chain: string, canWin: boolean): Reason {
  const [shortage] = canWin ? [] : shortages(view, -1);
  if (shortage && shortage.ranks.length <= 2) return { kind: 'impossible', shortage };
  return chain === '' ? whyDraw(view) : whyChain(view, chain);
}

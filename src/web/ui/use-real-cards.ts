import * as v from 'valibot';
import { noCards, readRealCards, type RealCards } from '../../play/real-cards.ts';
import { useSession } from './page.ts';

const Kept = v.fallback(v.looseObject({}), {});

/** The real cards being followed, and those that they replaced. Both are saved at each change. */
export function useRealCards() {
  const { realCards, keepRealCards, settings } = useSession();
  const kept = v.parse(Kept, realCards.value);
  const cards = readRealCards(kept.cards) ?? noCards(settings.value.strokes.rules);
  const previous = readRealCards(kept.previous);
  const isWorthKeeping = cards.places.some((rank) => rank !== null);
  return {
    cards,
    previous,
    change: (next: RealCards) => keepRealCards({ cards: next, previous }),
    replace: (next: RealCards) =>
      keepRealCards({
        cards: next,
        previous: isWorthKeeping ? cards : previous === next ? undefined : previous,
      }),
  };
}

// Deals picked by difficulty take a while to find, so enough for a round are kept ready. Each
// session keeps its own, so two tabs never deal the same one.
import type { DealChoice } from '../caddie/difficulty.ts';
import { type Game, gameKey, gameOf } from '../play/modes.ts';
import { ROUND_HOLES } from '../play/round.ts';
import { randomDeal } from './chance.ts';
import type { Environment, JobOptions } from './environment.ts';

export function createDealSupply({ analyse, random }: Environment) {
  const shelves = new Map<string, string[]>();
  let stocking: AbortController | undefined;

  function shelfFor(game: Game, chosen: DealChoice): string[] {
    const name = `${gameKey(game)} ${chosen}`;
    if (!shelves.has(name)) shelves.set(name, []);
    return shelves.get(name)!;
  }

  /** Resolves once `count` are ready. */
  async function fill(game: Game, chosen: DealChoice, count: number, job: JobOptions) {
    const shelf = shelfFor(game, chosen);
    while (shelf.length < count) {
      const from = BigInt(randomDeal(random));
      const deal = await analyse((analysis) => analysis.pickDeal(from, gameOf(game), chosen), job);
      if (deal) shelf.push(deal);
    }
  }

  return {
    fill,

    takeReady(game: Game, chosen: DealChoice, count: number): string[] | undefined {
      const shelf = shelfFor(game, chosen);
      return shelf.length >= count ? shelf.splice(0, count) : undefined;
    },

    stock: (game: Game, chosen: DealChoice | undefined): void => {
      stocking?.abort();
      const { signal } = (stocking = new AbortController());
      // If this fails, the next deal is looked for when it is wanted, and that reports the failure.
      if (chosen)
        fill(game, chosen, ROUND_HOLES, { signal, inSpareTime: true }).catch(() => undefined);
    },
  };
}

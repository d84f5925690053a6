// Deals picked by difficulty take a while to find, so some are kept ready. Each session keeps its
// own, so two tabs never deal the same one.
import type { DealChoice, Plan } from '../play/hole.ts';
import { type Game, gameKey, gameOf } from '../play/modes.ts';
import { randomDeal } from './chance.ts';
import type { Environment } from './environment.ts';

const KEPT_READY = 3;

export function createDealSupply({ analyse, random }: Environment) {
  const shelves = new Map<string, Plan[]>();
  let stocking: AbortController | undefined;

  function shelfFor(game: Game, chosen: DealChoice): Plan[] {
    const name = `${gameKey(game)} ${chosen}`;
    if (!shelves.has(name)) shelves.set(name, []);
    return shelves.get(name)!;
  }

  async function find(game: Game, chosen: DealChoice, signal: AbortSignal): Promise<Plan> {
    for (;;) {
      const setup = { ...gameOf(game), deal: randomDeal(random) };
      if (await analyse((analysis) => analysis.fitsChoice(setup, chosen), { signal }))
        return { ...setup, chosen };
    }
  }

  async function fill(game: Game, chosen: DealChoice, signal: AbortSignal): Promise<void> {
    const shelf = shelfFor(game, chosen);
    while (shelf.length < KEPT_READY) shelf.push(await find(game, chosen, signal));
  }

  return {
    find,
    takeReady: (game: Game, chosen: DealChoice) => shelfFor(game, chosen).shift(),

    stock: (game: Game, chosen: DealChoice | undefined): void => {
      stocking?.abort();
      stocking = new AbortController();
      // If this fails, the next deal is looked for when it is wanted, and that reports the failure.
      if (chosen) fill(game, chosen, stocking.signal).catch(() => undefined);
    },
  };
}

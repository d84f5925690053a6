// Looks for the boards that take the caddie longest: ordered decks, and then swaps that slow them.
import { counsel } from '../src/caddie/advise.ts';
import { type Card, DECK, RANKS, rankOf, SUITS } from '../src/game/cards.ts';
import { formatBoardCode } from '../src/game/board/code.ts';
import { withOpening } from '../src/game/deal.ts';
import { COLUMN_COUNT, COLUMN_HEIGHT, TABLEAU_SIZE, viewOf } from '../src/game/position.ts';
import { RULE_SETS, type RuleSet } from '../src/game/rules.ts';
import { linearCongruential } from '../src/game/shuffle.ts';
import { deal } from '../src/index.ts';
import { ms, percentile, range, report, timed } from './figures.ts';

const SWAPS = Number(process.env.SWAPS ?? 25);

const bySuit = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));
const byMiddle = DECK.toSorted((a, b) => Math.abs(rankOf(a) - 6) - Math.abs(rankOf(b) - 6));
const ORDERS = [DECK, DECK.toReversed(), bySuit, byMiddle];

function boardOf(deck: readonly Card[], { rules, opening }: RuleSet) {
  const columns = range(COLUMN_COUNT).map((column) =>
    range(COLUMN_HEIGHT).map((row) => deck[(row - 1) * COLUMN_COUNT + column - 1]!),
  );
  return withOpening({ rules, columns, waste: [], stock: deck.slice(TABLEAU_SIZE) }, opening);
}

export function benchSlowBoards(): void {
  const usual = percentile(
    range(15).map((number) => timed(() => counsel(viewOf(deal(number)), 'win'))),
    0.5,
  );
  console.log(`The caddie's slowest boards, against a usual opening of ${ms(usual)}`);
  const pick = linearCongruential(1);
  for (const ruleSet of RULE_SETS) {
    const tried = (deck: readonly Card[]) => ({
      deck,
      time: timed(() => counsel(viewOf(boardOf(deck, ruleSet)), 'win')),
    });
    let slowest = ORDERS.map(tried).toSorted((a, b) => b.time - a.time)[0]!;
    for (let swap = 0; swap < SWAPS; swap++) {
      const [{ deck }, one, other] = [slowest, pick(DECK.length), pick(DECK.length)];
      const next = tried(deck.with(one, deck[other]!).with(other, deck[one]!));
      if (next.time > slowest.time) slowest = next;
    }
    report(
      `${ruleSet.rules}, ${ruleSet.opening}: ${(tried(slowest.deck).time / usual).toFixed(1)} times`,
      formatBoardCode(boardOf(slowest.deck, ruleSet)),
    );
  }
}

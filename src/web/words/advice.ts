// The hint and the caddie in words.
import t from '#messages/advice';
import type { Counsel } from '../../caddie/advise.ts';
import type { Reason } from '../../caddie/reason.ts';
import type { Shortage } from '../../caddie/shortage.ts';
import { playChain } from '../../game/line.ts';
import { DRAW, exposedCard, type FaceUp } from '../../game/position.ts';
import { cardLabel } from '../../game/words.ts';
import type { Hint } from '../../solver/hint.ts';
import { LOCALE, timesInHundred } from './figures.ts';
import { cardName, rankName } from './names.ts';

export function hintVerdict({ verdict, lostAt }: Hint): string {
  return t.verdict[verdict]({ move: lostAt ?? 0 });
}

export function hintMove(
  { move, bestScore: score }: Hint,
  table: FaceUp,
  name = cardLabel,
): string {
  if (!move) return t.noMoves();
  const card = move === DRAW ? undefined : exposedCard(table, move);
  const best = t.best({ left: Math.max(0, score) });
  return (
    card ? t.hintPlay({ card: name(card), column: move, best }) : t.hintDraw({ best })
  ).trim();
}

export function describeHint(hint: Hint, table: FaceUp): string {
  return t.hintSpoken({ verdict: hintVerdict(hint), move: hintMove(hint, table, cardName) });
}

function some(count: number, ranks: readonly number[], type: Intl.ListFormatType): string {
  const list = new Intl.ListFormat(LOCALE, { type: count === 1 ? 'disjunction' : type });
  return t.some({ count, ranks: list.format(ranks.map((rank) => rankName(rank, count))) });
}

function sidesOf({ ranks, supporters, needed, available }: Shortage) {
  return {
    supply: some(available, supporters, 'disjunction'),
    demand: some(needed, ranks, 'conjunction'),
  };
}

function sentenceFor(reason: Reason): string {
  switch (reason.kind) {
    case 'impossible':
    case 'eases':
    case 'keep': {
      const rank = rankName('rank' in reason ? reason.rank : reason.shortage.ranks[0]!);
      return t.reason[reason.kind]({ rank, ...sidesOf(reason.shortage) });
    }
    case 'worth-more':
      return t.reason[reason.kind]({ ...reason, rank: rankName(reason.rank) });
    case 'nothing-fits':
      return t.reason[reason.kind](reason);
    case 'leaves':
      return t.reason[reason.kind](reason);
    default:
      return t.reason[reason.kind]();
  }
}

export function reasonText({ reason, canWin }: Counsel): string {
  const sentence = sentenceFor(reason);
  return canWin || reason.kind === 'impossible' ? sentence : t.noWin({ reason: sentence });
}

const cardsOf = ({ chain }: Counsel, table: FaceUp) =>
  playChain(table, chain).waste.slice(table.waste.length);

function headline({ chain, chance, exact, canWin }: Counsel, cards: string): string {
  const isRounded = chance >= 0.005 && chance < 0.995;
  return t.counsel({
    draws: chain === '',
    cards,
    canWin,
    exact: exact || !isRounded,
    times: timesInHundred(chance),
  });
}

export function counselHeadline(counsel: Counsel, table: FaceUp): string {
  return headline(counsel, cardsOf(counsel, table).map(cardLabel).join(' '));
}

export function describeCounsel(counsel: Counsel, table: FaceUp): string {
  const plays = cardsOf(counsel, table).map((card, index) =>
    t.fromColumn({ card: cardName(card), column: counsel.chain[index]! }),
  );
  const cards = plays.length > 0 ? plays.reduce((first, next) => t.andThen({ first, next })) : '';
  return t.caddieSpoken({ advice: headline(counsel, cards), reason: reasonText(counsel) });
}

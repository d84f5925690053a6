// The library's `reason` and `summary`, in English. The page words the same facts for itself.
import { aPercent, aRank, counted, rankName } from '../game/words.ts';
import type { Account } from './account.ts';
import type { Draws, Reason } from './reason.ts';
import type { Shortage } from './shortage.ts';

const NUMBERS = 'no one two three four five six seven eight nine'.split(' ');

function some(
  count: number,
  ranks: readonly number[],
  type: 'conjunction' | 'disjunction',
): string {
  const names = ranks.map((rank) => rankName(rank, count));
  const list = new Intl.ListFormat('en-GB', { type: count === 1 ? 'disjunction' : type });
  return `${NUMBERS[count] ?? count} ${list.format(names)}`;
}

/** "two queens left for three kings". */
function describe({ ranks, supporters, needed, available }: Shortage): string {
  const supply = some(available, supporters, 'disjunction');
  return `${supply} left for ${some(needed, ranks, 'conjunction')}`;
}

function liveDraws({ live, unseen }: Draws): string {
  return `${live} of the ${counted(unseen, 'stock card')} would give a play`;
}

function sentenceFor(reason: Reason): string {
  switch (reason.kind) {
    case 'impossible':
      return `No win is possible: ${describe(reason.shortage)}.`;
    case 'nothing-fits':
      return `Nothing fits, and ${liveDraws(reason)}.`;
    case 'keep':
      return `Keep the ${rankName(reason.rank)} for later: ${describe(reason.shortage)}.`;
    case 'worth-more':
      return `The ${rankName(reason.rank)} is worth more later, and ${liveDraws(reason)}.`;
    case 'eases':
      return `It takes ${aRank(reason.shortage.ranks[0]!)} while it can: ${describe(reason.shortage)}.`;
    case 'leaves':
      return `After ${counted(reason.cards, 'card')}, ${liveDraws(reason)}.`;
    case 'clears':
      return 'This clears the columns.';
    case 'longest':
      return 'The stock is empty, and no chain is longer.';
    default:
      return 'The hole is over.';
  }
}

export function reasonSentence(reason: Reason, canWin: boolean): string {
  const saysEnough = canWin || reason.kind === 'impossible' || reason.kind === 'over';
  return saysEnough ? sentenceFor(reason) : `No win is possible. ${sentenceFor(reason)}`;
}

export function summarySentence(account: Account, now: number): string {
  const { verdict, errors, chanceLost, strokesLost } = account;
  const verdicts = {
    cleared: 'Cleared.',
    unwinnable: 'No one could have cleared this deal.',
    choices: 'Lost more by choices than by luck.',
    luck: 'Lost more by luck than by choices.',
    playing: `Still in play, with ${aPercent(now)} chance.`,
  };
  const costs = [
    chanceLost > 0 && `${counted(Math.round(100 * chanceLost), 'point')} of chance`,
    strokesLost > 0 && `${strokesLost.toFixed(1)} strokes`,
  ].filter(Boolean);
  const play =
    errors.length === 0
      ? 'It was well played, with no errors.'
      : `${counted(errors.length, 'error')} cost ${costs.join(' and ')}.`;
  return `${verdicts[verdict]} ${play}`;
}

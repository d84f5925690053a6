import { ACE, KING, rankOf } from '../game/cards.ts';
import type { Rules } from '../game/rules.ts';
import type { Comparison } from './odds.ts';
import type { Difference } from './why.ts';

/** What the lessons teach. Each is also a kind of mistake, and a theme of puzzles. */
export const HABITS = ['chain', 'dig', 'draws', 'ends', 'neighbours', 'hold'] as const;
export type Habit = (typeof HABITS)[number];

/** The habit that would have led to the better chain, if one plainly would. */
export function habitOf(
  { better, tempting }: Comparison,
  difference: Difference | undefined,
  rules: Rules,
): Habit | undefined {
  if (tempting.chain.startsWith(better.chain)) return 'hold';
  if (difference?.kind === 'spends') return 'neighbours';
  const rank = difference?.kind === 'takes' ? rankOf(difference.card) : undefined;
  if (rules !== 'wrap' && (rank === ACE || rank === KING)) return 'ends';
  if (better.chain.length > tempting.chain.length) return 'chain';
  if (difference?.kind === 'digs' || difference?.kind === 'takes') return 'dig';
  return difference?.kind === 'draws' ? 'draws' : undefined;
}

// Time against progress: ghosts, splits, and where the time went.
import { DRAW, TABLEAU_SIZE } from '../game/position.ts';
import type { Trace } from './attempt.ts';

export const SPLIT_CARDS = 7;
export const MILESTONES = [120_000, 60_000, 43_000] as const;

/** When each column card was played. */
export function cardTimes({ moves, times }: Trace): number[] {
  return times.filter((_, index) => moves[index] !== DRAW);
}

export function cardsPlayedBy(trace: Trace, elapsed: number): number {
  return cardTimes(trace).filter((time) => time <= elapsed).length;
}

/**
 * Milliseconds behind the ghost; negative is ahead. It is the gap at the last card played, and
 * grows once the ghost would have played the next. Null beyond where the ghost stopped.
 */
export function gapTo(ghost: Trace, mine: Trace, elapsed: number): number | null {
  const [theirs, ours] = [cardTimes(ghost), cardTimes(mine)];
  if (ours.length > theirs.length) return null;
  const atLastCard = (ours.at(-1) ?? 0) - (theirs[ours.length - 1] ?? 0);
  return Math.max(atLastCard, elapsed - (theirs[ours.length] ?? Infinity));
}

/** The time at every seventh card, for those reached. */
export function splitsOf(trace: Trace): (number | undefined)[] {
  const times = cardTimes(trace);
  return Array.from(
    { length: TABLEAU_SIZE / SPLIT_CARDS },
    (_, i) => times[(i + 1) * SPLIT_CARDS - 1],
  );
}

/** A time cut to the tenths that the clock shows. */
export function asShown(time: number): number {
  return time - (time % 100);
}

/** The best milestone that `time` meets, as the clock shows it. */
export function milestoneOf(time: number): number | undefined {
  return MILESTONES.findLast((milestone) => asShown(time) <= milestone);
}

export type Phase = 'opening' | 'chaining' | 'drawing' | 'scanning';

/** What a move's wait was spent on: a first look, a chain, deciding to draw, or a new waste card. */
export function timeSpent({ moves, times }: Trace): { phase: Phase; wait: number }[] {
  return times.map((time, index) => {
    const afterDraw = moves[index - 1] === DRAW ? 'scanning' : 'chaining';
    const phase = index === 0 ? 'opening' : moves[index] === DRAW ? 'drawing' : afterDraw;
    return { phase, wait: time - (times[index - 1] ?? 0) };
  });
}

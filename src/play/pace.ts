// Time against progress: ghosts, splits and milestones.
import { DRAW, TABLEAU_SIZE } from '../game/position.ts';
import type { Trace } from './attempt.ts';

export const SPLIT_CARDS = 7;
export const MILESTONES = [120, 90, 75, 60, 50, 43, 36, 30, 25, 20].map(
  (seconds) => seconds * 1000,
);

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

/** A time cut to the hundredths that a result shows. Records are compared as they are shown. */
export function asShown(time: number): number {
  return time - (time % 10);
}

/** The best milestone that `time` meets. */
export function milestoneOf(time: number): number | undefined {
  return MILESTONES.findLast((milestone) => asShown(time) <= milestone);
}

/** The first that a player with this best time has yet to meet. */
export function nextMilestone(best: number | null): number | undefined {
  return MILESTONES.find((milestone) => best === null || milestone < asShown(best));
}

/** A ghost that clears in `time`, at an even pace. */
export function evenPace(time: number): Trace {
  const times = Array.from(
    { length: TABLEAU_SIZE },
    (_, card) => ((card + 1) * time) / TABLEAU_SIZE,
  );
  return { moves: '1'.repeat(TABLEAU_SIZE), times };
}
